"""The slips in copying a puzzle that could have left it with no solution."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from tents.grid import Cell, Line, each
from tents.puzzle import Position, Puzzle
from tents.search import solutions
from tents.search.totals import adds_up, fits_chessboard
from tents.stopping import ShouldStop, Stopped, never
from tents.techniques import settle

MOST_OPEN = 150
"""A mended puzzle is searched only if deduction leaves this few cells, so no search is long."""
MOST_LOOSE = 6
"""With more mends than this that give no verdict or many solutions, the numbers say too little."""


class Slip(NamedTuple):
    kind: Literal["number", "swap", "moved tree", "extra tree", "missing tree"]
    mended: Puzzle
    cells: tuple[Cell, ...] = ()
    """The cell to check; for a moved tree, then the cell it belongs in."""
    lines: tuple[Line, ...] = ()


def likely_slips(puzzle: Puzzle, should_stop: ShouldStop = never) -> list[Slip]:
    """Single slips whose mending gives just one solution, as a published puzzle has."""
    found, loose = [], 0
    for slip in _possible_slips(puzzle):
        if should_stop():
            raise Stopped
        settled = fits_chessboard(slip.mended) and settle(Position(slip.mended), "medium")
        if not settled:
            continue
        count = len(solutions(settled, should_stop)) if settled.open.bit_count() <= MOST_OPEN else 2
        if count == 1:
            found.append(slip)
        elif count and (loose := loose + 1) > MOST_LOOSE:
            return []
    return found


def _possible_slips(puzzle: Puzzle) -> Iterator[Slip]:
    """The totals tell which kinds of slip there can have been."""
    total = puzzle.trees.bit_count()
    rows_agree, columns_agree = adds_up(puzzle.rows, total), adds_up(puzzle.columns, total)
    if rows_agree and columns_agree:
        yield from _swaps(puzzle)
        yield from _moved_trees(puzzle)
    elif rows_agree or columns_agree:
        yield from _wrong_numbers(puzzle, "column" if rows_agree else "row")
    else:
        yield from _miscounted_trees(puzzle)


def _wrong_numbers(puzzle: Puzzle, axis: str) -> Iterator[Slip]:
    numbers = {line: puzzle.number(line) for line in puzzle.grid.lines if line.axis == axis}
    excess = sum(filter(None, numbers.values())) - puzzle.trees.bit_count()
    for line, number in numbers.items():
        if number is not None and number >= excess:
            yield Slip("number", _renumbered(puzzle, {line: number - excess}), lines=(line,))


def _swaps(puzzle: Puzzle) -> Iterator[Slip]:
    for first, second in pairwise(puzzle.grid.lines):
        swapped = {first: puzzle.number(second), second: puzzle.number(first)}
        if first.axis == second.axis and swapped[first] != swapped[second]:
            yield Slip("swap", _renumbered(puzzle, swapped), lines=(first, second))


def _moved_trees(puzzle: Puzzle) -> Iterator[Slip]:
    grid, trees = puzzle.grid, puzzle.trees
    for tree in each(trees):
        for home in each(grid.beside(tree) & ~trees):
            mended = puzzle._replace(trees=trees ^ tree ^ home)
            yield Slip("moved tree", mended, (grid.cell(tree), grid.cell(home)))


def _miscounted_trees(puzzle: Puzzle) -> Iterator[Slip]:
    grid, trees = puzzle.grid, puzzle.trees

    def fits(total: int) -> bool:
        return adds_up(puzzle.rows, total) and adds_up(puzzle.columns, total)

    for tree in each(trees if fits(trees.bit_count() - 1) else 0):
        yield Slip("extra tree", puzzle._replace(trees=trees ^ tree), (grid.cell(tree),))
    for tree in each(grid.all ^ trees if fits(trees.bit_count() + 1) else 0):
        yield Slip("missing tree", puzzle._replace(trees=trees ^ tree), (grid.cell(tree),))


def _renumbered(puzzle: Puzzle, changes: dict[Line, int | None]) -> Puzzle:
    numbers = tuple(changes.get(line, puzzle.number(line)) for line in puzzle.grid.lines)
    return puzzle._replace(rows=numbers[: puzzle.height], columns=numbers[puzzle.height :])
