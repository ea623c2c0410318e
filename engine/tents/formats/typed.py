"""Reads a board with every cell written out, however it is laid out.

A board is a block of rows with lists of numbers above it or below it: one list if the rows carry
their own numbers, and otherwise two. Every other line must be a note that looks like no row.
"""

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from tents.formats.cells import position_of
from tents.formats.limits import quoted, sized
from tents.formats.lines import NUMBER, TextLine, symbols_in
from tents.formats.lists import NumberList, is_list, number_in, solvable_one, ways_round
from tents.formats.notes import SortedLines, check_notes, sorted_out, with_digits_as_cells
from tents.language import N_, _, ngettext
from tents.puzzle import Numbers, Position, PuzzleError

_ROW = re.compile(rf"({NUMBER})?+(.*?)((?<![0-9]){NUMBER})?")


class _Row(NamedTuple):
    line: TextLine
    left: str | None
    cells: str
    right: str | None


def read_typed(lines: list[TextLine], numberless: bool = False) -> Position:
    found = sorted_out(lines)
    if len(found.drawn) < (1 if numberless else 2):
        raise _no_board(lines)
    try:
        readings = set(_readings(found, numberless))
    except PuzzleError:
        readings = set()
        for guess in with_digits_as_cells(found):
            with suppress(PuzzleError):
                readings.update(_readings(guess, numberless=False))
        if not readings:
            raise
    return solvable_one(readings)


def _readings(found: SortedLines, numberless: bool) -> list[Position]:
    """The position, or two if either list could be the rows."""
    places = [at for at, line in enumerate(found.drawn) if not is_list(line.text)]
    if not places:
        for line in found.drawn:
            for word in filter(symbols_in, line.text.split()):
                number_in(word, line)  # Names a slip, if there is one.
        raise PuzzleError(
            _(
                "These lines of numbers make no board. If digits stand for its cells, use two, "
                "and check that the row and column numbers add up to the trees."
            )
        )
    above, below = found.drawn[: places[0]], found.drawn[places[-1] + 1 :]
    rows = _rows(found.drawn[places[0] : places[-1] + 1])
    block = [TextLine(row.line.at, row.cells) for row in rows]
    width, height = len(rows[0].cells), len(rows)
    sized(width, height)

    is_numbered = sum(bool(row.left or row.right) for row in rows) * 2 >= height
    if is_numbered or not (above or below):
        # No list gives the height, so a mistyped row at an open end could pass for a note.
        start, end = above[-1].at if above else 0, below[0].at if below else float("inf")
    else:
        start, end = block[0].at, block[-1].at
    check_notes([note for note in found.notes if start < note.at < end], block)

    if is_numbered:
        return [position_of(block, _row_numbers(rows), _columns(above, below, width, height))]
    for row in rows:
        if number := row.left or row.right:
            raise row.line.stray(number, 1 if row.left else width + 1)
    lines = _without_headings(above, below, 2, width, height)
    if numberless and not lines:
        return [position_of(block, (None,) * height, (None,) * width)]
    if len(lines) < 2:
        raise _no_number(block[0])
    lists = [NumberList(line, found.axes.get(line.at, "")) for line in lines]
    return [position_of(block, *way) for way in ways_round(lists, width, height)]


def _rows(lines: list[TextLine]) -> list[_Row]:
    rows = []
    for line in lines:
        match = _ROW.fullmatch(line.text)
        if not match or is_list(line.text):
            raise line.error(
                N_(
                    "Line {line}: a line of numbers comes between two rows. "
                    "Give one puzzle at a time."
                )
            )
        cells = match[2].replace(" ", "")
        if number := re.search(NUMBER, cells):
            raise line.stray(number[0], number.start() + 1)
        rows.append(_Row(line, match[1], cells, match[3]))
    # Most rows have the right length, even when one is mistyped.
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    for row in rows:
        if len(row.cells) != width:
            raise PuzzleError(
                ngettext(
                    "Line {line}: this row has {count} cell, but the board is {width} wide.",
                    "Line {line}: this row has {count} cells, but the board is {width} wide.",
                    len(row.cells),
                    line=row.line.at,
                    width=width,
                )
            )
    return rows


def _row_numbers(rows: list[_Row]) -> Numbers:
    numbers = []
    for line, left, _cells, right in rows:
        if not (number := left or right):
            raise _no_number(line)
        if left and right and left != right:
            raise line.error(N_("Line {line}: this row has a different number at each end."))
        if not (left if rows[0].left else right):
            raise line.error(
                N_("Line {line}: this row has its number at the other end from the first row.")
            )
        numbers.append(number_in(number, line))
    return tuple(numbers)


def _columns(above: list[TextLine], below: list[TextLine], width: int, height: int) -> Numbers:
    if above and below and above[-1].text == below[0].text:
        below = below[1:]
    if not (lines := _without_headings(above, below, 1, width, height)):
        raise PuzzleError(
            _("The column numbers are missing. Put them on the line above the first row.")
        )
    at, text = lines[0]
    corner, *words = text.split()
    if len(words) == width and not re.search(NUMBER, corner):
        text = " ".join(words)
    numbers = NumberList(TextLine(at, text)).numbers(width)
    if len(numbers) != width:
        raise PuzzleError(
            ngettext(
                "Line {line}: there is {count} column number, but the board is {width} wide. "
                "Write ? for any that is missing.",
                "Line {line}: there are {count} column numbers, but the board is {width} wide. "
                "Write ? for any that is missing.",
                len(numbers),
                line=at,
                width=width,
            )
        )
    return numbers


def _without_headings(
    above: list[TextLine], below: list[TextLine], wanted: int, width: int, height: int
) -> list[TextLine]:
    """The lists, without any size, count of trees or puzzle's number before them."""
    lines = above + below
    while len(lines) > wanted:
        first = lines.pop(0)
        if first not in above or not re.fullmatch(r"[0-9]{1,4}( [0-9]+){0,2}", first.text):
            raise PuzzleError(
                _(
                    "Lines {first} to {last} hold more lists of numbers than one board has. "
                    "Give one puzzle at a time.",
                    first=first.at,
                    last=lines[-1].at,
                )
            )
        size = sorted(first.text.split()[:2])
        if len(size) == 2 and size != sorted([str(width), str(height)]):
            raise first.error(
                N_(
                    "Line {line}: this gives the size as {size}, "
                    "but the rows make a board {height} high and {width} wide."
                ),
                size=quoted(first.text),
                height=height,
                width=width,
            )
    return lines


def _no_number(line: TextLine) -> PuzzleError:
    return line.error(
        N_(
            "Line {line}: this row has no number. Put the row numbers beside the rows and the "
            "column numbers above them, with ? for any that is missing."
        )
    )


def _no_board(lines: list[TextLine]) -> PuzzleError:
    start = next((line.text.strip() for line in lines if line.text.strip()), "")
    if re.fullmatch(r"(https?://|www\.)\S*", start):
        return PuzzleError(
            _(
                "There is no board in this link, and the page it leads to is never opened. "
                "Give a puzz.link link or a game ID, or copy out the grid."
            )
        )
    return PuzzleError(
        _(
            "There is no board, puzz.link link or game ID in this text. It starts {start}.",
            start=quoted(start),
        )
    )
