"""Cuts a text that holds many puzzles into one text for each."""

import re

from tents.formats.limits import MAX_LENGTH
from tents.formats.lines import TextLine, is_comment
from tents.formats.links import find_links
from tents.formats.reader import read
from tents.puzzle import PuzzleError

_SAMPLE = 200
"""How many entries are looked at to tell a batch from one faulty puzzle."""


def entries(text: str) -> list[TextLine]:
    """Each puzzle of a batch with its first line, or nothing if the text is not a batch.

    A batch has one link, code or ID a line, or boards with blank lines between them.
    """
    lines = text.splitlines()
    if _has_two_links(lines):
        return [TextLine(at, line) for at, line in enumerate(lines, start=1) if _is_entry(line)]
    if _reads(text):
        return []
    paragraphs = _paragraphs(lines)
    readable = (paragraph for paragraph in paragraphs[:_SAMPLE] if _reads(paragraph.text))
    return paragraphs if next(readable, None) and next(readable, None) else []


def _has_two_links(lines: list[str]) -> bool:
    sample = [line for line in lines[:_SAMPLE] if len(line) < MAX_LENGTH and _is_entry(line)]
    linked = (line for line in sample if find_links(line))
    if not (next(linked, None) and next(linked, None)):
        return False
    # Two titles of one board may look like links; two lines of a batch may be the same puzzle.
    return not _reads("\n".join(line for line in sample if not find_links(line))[:MAX_LENGTH])


def _is_entry(line: str) -> bool:
    return bool(line.strip()) and (
        not is_comment(line) or bool(re.match(r"#[/\d]", line) and find_links(line))
    )


def _paragraphs(lines: list[str]) -> list[TextLine]:
    found: list[tuple[int, list[str]]] = []
    for at, line in enumerate(lines, start=1):
        if line.strip(" "):
            if not found or found[-1][0] + len(found[-1][1]) < at:
                found.append((at, []))
            found[-1][1].append(line)
    return [TextLine(at, "\n".join(run)) for at, run in found if any(map(_is_entry, run))]


def _reads(text: str) -> bool:
    try:
        read(text)
    except PuzzleError:
        return False
    return True
