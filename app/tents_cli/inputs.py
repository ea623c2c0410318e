"""From a command's arguments to the texts of its puzzles."""

import sys
from pathlib import Path
from typing import NamedTuple

import click

from tents.formats.batch import entries
from tents.formats.links import find_links
from tents.puzzle import PuzzleError

MAX_BATCH_BYTES = 64_000_000


class Entry(NamedTuple):
    """One puzzle as it was given, or the reason that a file could not be read."""

    text: str
    file: str | None = None
    line: int | None = None
    error: str | None = None

    @property
    def place(self) -> str:
        parts = (self.file, self.line and f"line {self.line}")
        return ", ".join(part for part in parts if part)


def gather(sources: tuple[str, ...]) -> list[Entry]:
    if not sources and (sys.stdin is None or sys.stdin.isatty()):
        raise click.UsageError("Give a puzzle: a file, a link, a game ID, or - to type one in.")
    return [entry for source in sources or ("-",) for entry in _entries_of(source)]


def _entries_of(source: str) -> list[Entry]:
    file = None if source == "-" else _shown(source)
    try:
        text = _read(source)
    except PuzzleError as error:
        return [Entry("", file, error=str(error))]
    except OSError as error:
        if source.strip() and "\n" not in source and "://" not in source and not find_links(source):
            reason = "It is a folder" if isinstance(error, IsADirectoryError) else error.strerror
            return [Entry("", file, error=f"{reason}. Give a file, a link or a game ID.")]
        text, file = source, None
    return [Entry(entry, file, line) for line, entry in entries(text)] or [Entry(text, file)]


def _read(source: str) -> str:
    if source == "-":
        if sys.stdin and sys.stdin.isatty():
            click.echo("Paste a puzzle, then press Ctrl+D (Ctrl+Z on Windows).", err=True)
        data = sys.stdin.buffer.read(MAX_BATCH_BYTES + 1) if sys.stdin else b""
    else:
        with Path(source).open("rb") as file:
            data = file.read(MAX_BATCH_BYTES + 1)
    if len(data) > MAX_BATCH_BYTES:
        raise PuzzleError("This is too much text: a puzzle may be 1 MB, and a batch 64 MB.")
    # As in the page: an odd byte in a title does no harm, and the reader names one in a board.
    return data.decode("utf-8-sig", errors="replace")


def _shown(name: str) -> str:
    """A file name that cannot send commands to the terminal."""
    return name if name.isprintable() else ascii(name)
