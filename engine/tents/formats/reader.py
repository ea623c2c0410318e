"""The one reader: text in any form to a position, or a `PuzzleError` that says what and where."""

import re

from tents.formats.limits import MAX_LENGTH
from tents.formats.lines import TextLine, has_word, is_comment, numbered
from tents.formats.links import Link, find_links
from tents.puzzle import Position, Puzzle, PuzzleError

_MOST_LINES = 2000
_SEPARATORS = "\t,;"
_AS_TYPED = str.maketrans({"\ufeff": "", "\u200b": "", "…": "..."}) | {
    code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)
}
"""Undoes what editors and keyboards do: invisible marks, an ellipsis, full-width characters."""


def parse(text: str) -> Puzzle:
    """The puzzle in a text of any form, with any marks left aside."""
    return read(text).puzzle


def read(text: str) -> Position:
    """The puzzle in a text of any form, with its tents and grass."""
    if len(text) > MAX_LENGTH:
        raise PuzzleError("The text is over 1 MB, which is far more than any puzzle needs.")
    if "\0" in text:
        raise PuzzleError("This is not UTF-8 text. Save it as that, or type out a pictured puzzle.")
    text = text.translate(_AS_TYPED)
    if not text.strip():
        raise PuzzleError("There is no puzzle here: the text is empty.")
    lines = numbered(text)
    if len(lines) > _MOST_LINES:
        raise PuzzleError(f"The text has {len(lines):,} lines. Give one puzzle at a time.")
    links = [(line, link) for line in lines for link in find_links(line.text)]
    linked = {line.at for line, _ in links}
    drawn = [line for line in lines if line.at not in linked and _is_drawn(line.text)]
    if links and len(drawn) < 2:
        return Position(_read_links(links, lines))
    position = _read_board(lines)
    for line, link in links:
        if not link.bare and not is_comment(line.text) and link.read() != position.puzzle:
            raise line.error("this link and the board are different puzzles. Give one at a time.")
    return position


def _is_drawn(text: str) -> bool:
    return re.search(r"[\d?xX]", text) is not None and not has_word(text)


def _read_links(links: list[tuple[TextLine, Link]], lines: list[TextLine]) -> Puzzle:
    links = [(line, link) for line, link in links if not line.text.startswith("# ")] or links
    links = [(line, link) for line, link in links if not _is_date(link)] or links
    (first, link), *others = links
    puzzle = link.read(next_line=lines[first.at].text if first.at < len(lines) else "")
    for line, other in others:
        if other.read() != puzzle:
            raise line.error("this is a second puzzle. Give one at a time.")
    return puzzle


def _is_date(link: Link) -> bool:
    return link.bare and re.fullmatch(r"\d+/\d+/\d{2,4}", link.data) is not None


def _read_board(lines: list[TextLine]) -> Position:
    from tents.formats.typed import read_typed  # Links, the commonest input, need none of it.

    drawn = [line.text for line in lines if not has_word(line.text)]
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in text for text in drawn))
    if not any(separator in text.strip() for text in drawn):
        return read_typed(lines)

    from tents.formats.spreadsheet import filled_in

    if not any(re.search(r"[_-]|\.(?!0)", text) for text in drawn):
        return read_typed(filled_in(lines, separator))
    # With its cells written out, a board may use separators between fields or merely as spaces.
    spaced = [TextLine(at, re.sub('[,;"]', " ", text)) for at, text in lines]
    try:
        as_table = read_typed(filled_in(lines, separator))
    except PuzzleError:
        return read_typed(spaced)
    try:
        as_spaced = read_typed(spaced)
    except PuzzleError:
        return as_table
    if as_table != as_spaced:
        raise PuzzleError(
            "The blank fields of this table could be cells or mere spaces. "
            "Write . in each empty cell and ? for each missing number."
        )
    return as_table
