"""The lines of a text as people write it: which are drawn, and which are notes round a puzzle."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tents.formats.limits import quoted
from tents.language import N_, _
from tents.puzzle import PuzzleError

TREES = "TtXx"
TENTS = "Aa"
EMPTIES = "._-"
SYMBOLS = f"{TREES}{TENTS}~{EMPTIES}"
"""The ways to write a cell that need no totals to tell what they mean."""
NUMBER = r"(?:[0-9]+|\?)"

_AS_TYPED = str.maketrans(
    dict.fromkeys("\xad\u200b\u200e\u200f\u202a\u202c\u2060\u2066\u2069\u20e3\ufe0f\ufeff", "")
    | {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
    | {chr(code): "+" for code in range(ord("─"), ord("╰") + 1)}
    | dict.fromkeys("─━═", "-")
    | dict.fromkeys("│┃║", "|")
    | dict.fromkeys("“”„", '"')
    | {"…": "..."}
)
"""Undoes invisible marks, full-width characters, box drawing and an editor's punctuation."""
_QUOTING = re.compile(r"^(?:[ `]*> ?)++|`+(?:te?xt$)?|</?(?:pre|code)>|\[/?code\]|\\(?=[_*])")
_PUNCTUATION = r"""(?<= )(?:=|<-|->|[←→])(?= \d+\s*$)|^[^\0-\xff\w](?=\d{4})|[|,;:"'()\[\]{}]"""
"""An arrow to a row's number, an emoji in the corner, and bars, commas, quotes and brackets."""
_ODD_LETTER = rf"[^\W\d_{TREES}{TENTS}]"
_WORD = re.compile(rf"{_ODD_LETTER}[^\W\d_]|[^\W\d_]{_ODD_LETTER}")
_RULE = r"(?=.*(?:--|==|\+-\+|- - -))(?:# )?[-=+|:\s]+|\s*([_*#~])(?:\s*\1)++\s*"
_WORDLESS_TITLE = (
    r"(?:(?:\d++ ?[x×] ?\d++|\d++(?:/\d++/|-\d++-|\.\d++\.)\d++|\d++:\d\d|#\d++)(?: ++|$))++"
    r"|\d+\.|\+\d\d[\d ]{7,}"
)
"""Sizes, dates and times, a puzzle's number, or the phone number under a mail."""


class TextLine(NamedTuple):
    at: int
    """Counted from 1, blank lines included."""
    text: str

    def error(self, message: str, **blanks: object) -> PuzzleError:
        """`message` is marked with `N_`, and has a blank for the line."""
        return PuzzleError(_(message, line=self.at, **blanks))

    def stray(self, text: str, column: int) -> PuzzleError:
        message = N_(
            "Line {line}, column {column}: {text} does not belong here. A row is a number, or ? if "
            "that is missing, and then cells: T for a tree, . for empty, A for a tent "
            "and ~ for grass."
        )
        return self.error(message, column=column, text=quoted(text))


def numbered(lines: Iterable[str], first: int = 1) -> Iterator[TextLine]:
    """Each line as it was typed, without the fences, quote marks and escapes of chat and mail."""
    for at, text in enumerate(lines, first):
        yield TextLine(at, text and _QUOTING.sub("", text.translate(_AS_TYPED)))


def unpunctuated(text: str) -> str:
    return " ".join(re.sub(_PUNCTUATION, " ", text).split())


def symbols_in(text: str) -> str:
    return re.sub(r"[\s0-9]+", "", text)


def has_word(text: str) -> bool:
    """Whether it has letters side by side that are not a row of two symbols, such as `ooToTo`."""
    if not _WORD.search(text):
        return False
    symbols = symbols_in(text)
    return len(symbols) < 4 or len(set(symbols)) > 2


def is_comment(text: str) -> bool:
    return text.lstrip().startswith(("#", "//"))


def is_rule(text: str) -> bool:
    return re.fullmatch(_RULE, text) is not None


def is_title(text: str) -> bool:
    return has_word(text) or re.fullmatch(_WORDLESS_TITLE, text.strip()) is not None


def is_note(text: str) -> bool:
    return is_comment(text) or is_title(text) or is_rule(text)


def is_drawn(text: str) -> bool:
    """Whether it can only be part of a board: no note, no puzzle's number and no smiley."""
    if is_note(text) or (re.fullmatch(r"\W*\d{0,4}[\s)]*", text) and len(text.split()) < 3):
        return False
    return re.search(r"\d", text) is not None or len(symbols_in(text)) > 3
