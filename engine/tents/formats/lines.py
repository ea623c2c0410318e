"""The lines of a board as people write it, and the titles and comments round it."""

import re
from typing import NamedTuple

from tents.formats.limits import quoted
from tents.puzzle import PuzzleError

TREES = "TtXx"
TENTS = "Aa"
EMPTIES = "._-"
SYMBOLS = f"{TREES}{TENTS}~{EMPTIES}"
"""Every way to write a cell. It ends with the hyphen, so that it can close a character class."""
NUMBER = r"(?:[0-9]+|\?)"

_LETTER = rf"[^\W\d_{TREES}{TENTS}]"
_WORD = re.compile(rf"{_LETTER}[{TREES}{TENTS}]*+{_LETTER}")
_COMMENT = re.compile(r"#|//|```")
_ROW_WITH_HASH = re.compile(rf"#(?![#\s-]*+\d*$)[#\s,;{SYMBOLS}]++{NUMBER}?")
_WORDLESS_TITLE = re.compile(r"\d+ ?[x×] ?\d+|\d+([-/.])\d+\1\d+|=+")


class TextLine(NamedTuple):
    at: int
    """Counted from 1, blank lines included."""
    text: str

    def error(self, problem: str, column: int | None = None) -> PuzzleError:
        where = "" if column is None else f", column {column}"
        return PuzzleError(f"Line {self.at}{where}: {problem}")

    def stray(self, text: str, column: int | None = None) -> PuzzleError:
        return self.error(
            f"{quoted(text)} does not belong here. A row is a number, or ? if that is missing, "
            "and then cells: T for a tree, . for empty, A for a tent and ~ for grass.",
            column,
        )


def numbered(text: str) -> list[TextLine]:
    return [TextLine(at, line) for at, line in enumerate(text.splitlines(), start=1)]


def has_word(text: str) -> bool:
    """Whether it has letters that no run of cells, even with a slip in it, would have."""
    return _WORD.search(text) is not None


def is_comment(text: str) -> bool:
    """A comment or a code fence, but not a row that happens to start with #."""
    text = text.strip()
    return _COMMENT.match(text) is not None and not _ROW_WITH_HASH.fullmatch(text)


def is_title(text: str) -> bool:
    return is_comment(text) or has_word(text) or bool(_WORDLESS_TITLE.fullmatch(text.strip()))
