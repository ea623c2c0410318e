"""The puzzle code, such as `6/5/20102120202i146291`, which is also the tail of a puzz.link link.

It holds the width, the height, the column numbers, the row numbers and the trees.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, islice

from tents.formats.gaps import gaps_between_trees
from tents.formats.limits import MAX_NUMBER, misplaced, quoted, sized_as
from tents.grid import Cells, Grid
from tents.language import N_, _
from tents.puzzle import Numbers, Puzzle, PuzzleError

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_HEX = _DIGITS[:16]
_SKIPS = _DIGITS[16:]
"""1 to 20 missing numbers."""
_TREES = _DIGITS[:18]
"""A tree, then 0 to 17 empty cells."""
_GAPS = _DIGITS[18:]
"""1 to 18 empty cells."""

_NOT_HEX = N_(
    "Character {place} of the puzzle code, {character}, "
    "should have two hexadecimal digits after it."
)
_NOT_A_NUMBER = N_(
    "Character {place} of the puzzle code, {character}, is not a row or column number."
)
_PAST_THE_NUMBERS = N_(
    "Character {place} of the puzzle code, {character}, skips past the last row number."
)
_NOT_A_CELL = N_(
    "Character {place} of the puzzle code, {character}, stands for neither a tree nor empty cells."
)
_PAST_THE_BOARD = N_(
    "Character {place} of the puzzle code, {character}, is past the end of the board."
)

_Characters = Iterator[tuple[int, str]]
"""What is left of a code, each character with its place, counted from 1."""


def to_link(puzzle: Puzzle) -> str:
    return f"https://puzz.link/p?tents/{to_code(puzzle)}"


def to_code(puzzle: Puzzle) -> str:
    numbers = "".join(_write_numbers(puzzle.columns + puzzle.rows))
    return f"{puzzle.width}/{puzzle.height}/{numbers}{''.join(_write_trees(puzzle))}"


def from_code(code: str) -> Puzzle:
    parts = code.removesuffix("/").split("/", 2)
    if len(parts) < 3:
        raise PuzzleError(
            _(
                "The puzzle code {code} should be width/height/data. Was it cut short?",
                code=quoted(code),
            )
        )
    width, height, data = parts
    grid = sized_as(width, height)
    characters = enumerate(data, start=len(width) + len(height) + 3)
    numbers = _read_numbers(characters, grid.width + grid.height)
    trees, cells = _read_trees(characters, grid)
    rows, columns = numbers[grid.width :], numbers[: grid.width]
    area = grid.width * grid.height
    # Only the totals can show that the cells left out are empty.
    if cells < area and (
        None in numbers or {sum(filter(None, it)) for it in (rows, columns)} != {trees.bit_count()}
    ):
        raise PuzzleError(
            _(
                "The puzzle code ends after {cells} of its {area} cells, so it was cut short. "
                "Copy the whole link, in one piece.",
                cells=cells,
                area=area,
            )
        )
    return Puzzle(grid, trees, rows, columns)


def _run(length: int, letters: str) -> str:
    """A run of any length, in letters that stand for 1, 2, 3 and so on."""
    whole, rest = divmod(length, len(letters))
    return letters[-1] * whole + (letters[rest - 1] if rest else "")


def _write_numbers(numbers: Numbers) -> Iterator[str]:
    for number, equal in groupby(numbers):
        count = len(list(equal))
        if number is None:
            yield _run(count, _SKIPS)
        elif 0 <= number <= MAX_NUMBER:
            yield (_HEX[number] if number < len(_HEX) else f"-{number:x}") * count
        else:
            raise PuzzleError(
                _(
                    "A puzzle code holds numbers from 0 to {most}, not {number}.",
                    most=MAX_NUMBER,
                    number=number,
                )
            )


def _write_trees(puzzle: Puzzle) -> Iterator[str]:
    first_gap, *gaps = gaps_between_trees(puzzle)
    yield _run(first_gap, _GAPS)
    for gap in gaps:
        joined = min(gap, len(_TREES) - 1)
        yield _TREES[joined] + _run(gap - joined, _GAPS)


def _read_numbers(characters: _Characters, count: int) -> Numbers:
    numbers: list[int | None] = []
    for place, character in characters:
        if character in _HEX:
            numbers.append(int(character, 16))
        elif character in _SKIPS:
            numbers += [None] * (_SKIPS.index(character) + 1)
        elif character == ".":
            numbers.append(None)
        elif character == "-":
            digits = "".join(digit for _place, digit in islice(characters, 2))
            if len(digits) < 2 or digits.strip(_HEX):
                raise misplaced(_NOT_HEX, place, character)
            numbers.append(int(digits, 16))
        else:
            raise misplaced(_NOT_A_NUMBER, place, character)
        if len(numbers) > count:
            raise misplaced(_PAST_THE_NUMBERS, place, character)
        if len(numbers) == count:
            return tuple(numbers)
    raise PuzzleError(
        _(
            "The puzzle code ends after {found} of its {wanted} numbers. Was it cut short?",
            found=len(numbers),
            wanted=count,
        )
    )


def _read_trees(characters: _Characters, grid: Grid) -> tuple[Cells, int]:
    """The trees, and how many cells the code covers."""
    trees = index = 0
    area = grid.width * grid.height
    for place, character in characters:
        if character not in _DIGITS:
            raise misplaced(_NOT_A_CELL, place, character)
        if index >= area:
            raise misplaced(_PAST_THE_BOARD, place, character)
        if character in _TREES:
            trees |= grid.bit(divmod(index, grid.width))
            index += _TREES.index(character) + 1
        else:
            index += _GAPS.index(character) + 1
    return trees, index
