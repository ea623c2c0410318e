"""Finds the link, code or game ID in a line of text. A link is only ever read, never fetched."""

import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from tents.formats.limits import can_read, quoted
from tents.formats.puzzlink import from_code
from tents.formats.tatham import from_id
from tents.puzzle import Puzzle, PuzzleError


class Link(NamedTuple):
    data: str
    reader: Callable[[str], Puzzle]
    after: str
    """The rest of the line."""
    bare: bool
    """Whether it has no prefix, so that a date or a line of CSV can look the same."""

    def read(self, next_line: str = "") -> Puzzle:
        puzzle = self.reader(self.data)
        following = f"{self.after} {next_line}".split(maxsplit=1)
        if following and self.reader is from_code and can_read(from_code, self.data + following[0]):
            # A code may end early, so half of a wrapped link would pass for a whole one.
            raise PuzzleError(
                f"The link may go on at {quoted(following[0])}. "
                "Join its parts, or remove what follows it."
            )
        return puzzle


def _refuse_seed(seed: str) -> Puzzle:
    raise PuzzleError(
        f"{quoted(seed)} is a random seed, not a puzzle. "
        "Copy the game ID instead: it has a colon where the seed has #."
    )


def _refuse_genre(genre: str) -> Puzzle:
    raise PuzzleError(f"This link is to a {quoted(genre)} puzzle, not to a Tents puzzle.")


_MOST_IN_A_LINE = 4
"""Enough to tell one puzzle from several, however long the line."""
_DATA = r"""[^\s"'`<>()\[\]&#]*"""
_SIZE = r"(?<![^\s#\"'`<(])\d+(?:x\d+)?(?:d[et])?"
_FORMS = (
    # Pattern, reader, whether it is bare. They compile on first use: most texts need only one.
    (rf"#/(?:play|solve)/(\d{_DATA})", from_code, False),
    (rf"\b(?i:tents)(?:_edit|_play)?/(?:v:\w*/)?(\d+/{_DATA})", from_code, False),
    (rf"({_SIZE}:[a-z_]{_DATA})", from_id, False),
    (r"""^["'`]?(\d+/\d+/[^\s"'`]*)["'`]?(?:\s+#.*)?$""", from_code, True),
    (r"^([a-z_]+,\d+,\d\S*)$", from_id, True),
    (rf"({_SIZE}#\w+)", _refuse_seed, True),
    (r"[?&](\w+)/\d+/\d+/", _refuse_genre, True),
)


def find_links(line: str) -> list[Link]:
    line = line.strip()
    if "%" in line:
        from urllib.parse import unquote  # Slow to import, and seldom needed.

        line = unquote(line)
    line = re.sub(r", (?=\d+(?:,|$))", ",", line)
    links: list[Link] = []
    for pattern, reader, bare in _FORMS:
        if links and (bare or "#/" in line):  # The path of a share link may look like anything.
            break
        for match in islice(re.finditer(pattern, line), _MOST_IN_A_LINE):
            data = _without_punctuation(match[1], reader)
            links.append(Link(data, reader, line[match.start(1) + len(data) :], bare))
    return links


def _without_punctuation(data: str, reader: Callable[[str], Puzzle]) -> str:
    """Drops what ends the sentence round a link. In a code, a full stop can also be a number."""
    data = data.rstrip(",;!?")
    return data if reader is from_code and can_read(from_code, data) else data.removesuffix(".")
