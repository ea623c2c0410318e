"""The puzzle code, such as `6/5/20102120202i146291`, which is also the tail of a puzz.link link.

It holds the width, the height, the column numbers, the row numbers and the trees.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, islice

from tents.formats.gaps import gaps_between_trees
from tents.formats.limits import MAX_NUMBER, quoted, sized, whole_number
from tents.grid import Cells, Grid
from tents.puzzle import Numbers, Puzzle, PuzzleError

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_HEX = _DIGITS[:16]
_SKIPS = _DIGITS[16:]
"""1 to 20 missing numbers."""
_TREES = _DIGITS[:18]
"""A tree, then 0 to 17 empty cells."""
_GAPS = _DIGITS[18:]
"""1 to 18 empty cells."""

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
        raise PuzzleError(f"The puzzle code {quoted(code)} should be width/height/data.")
    width, height, data = parts
    grid = sized(whole_number(width, "The width"), whole_number(height, "The height"))
    characters = enumerate(data, start=len(width) + len(height) + 3)
    numbers = _read_numbers(characters, grid.width + grid.height)
    trees = _read_trees(characters, grid)
    return Puzzle(grid, trees, rows=numbers[grid.width :], columns=numbers[: grid.width])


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
            raise PuzzleError(f"A puzzle code holds numbers from 0 to {MAX_NUMBER}, not {number}.")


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
            digits = "".join(digit for _, digit in islice(characters, 2))
            if len(digits) < 2 or digits.strip(_HEX):
                raise _error(place, character, "should have two hexadecimal digits after it")
            numbers.append(int(digits, 16))
        else:
            raise _error(place, character, "is not a row or column number")
        if len(numbers) > count:
            raise _error(place, character, "skips past the last row number")
        if len(numbers) == count:
            return tuple(numbers)
    raise PuzzleError(
        f"The puzzle code ends after {len(numbers)} of its {count} numbers. Was it cut short?"
    )


def _read_trees(characters: _Characters, grid: Grid) -> Cells:
    trees = index = 0
    area = grid.width * grid.height
    for place, character in characters:
        if character not in _DIGITS:
            raise _error(place, character, "stands for neither a tree nor empty cells")
        if index >= area:
            raise _error(place, character, f"is past the end of a {grid.width}×{grid.height} board")
        if character in _TREES:
            trees |= grid.bit(divmod(index, grid.width))
            index += _TREES.index(character) + 1
        else:
            index += _GAPS.index(character) + 1
    return trees


def _error(place: int, character: str, problem: str) -> PuzzleError:
    return PuzzleError(f"Character {place} of the puzzle code, {quoted(character)}, {problem}.")
