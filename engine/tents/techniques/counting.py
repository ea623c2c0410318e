"""Counting trees against the tents that one line, or a band of neighbouring lines, takes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tents.grid import Cells, Line, packed
from tents.puzzle import Puzzle
from tents.techniques.basic import beside_none, exact_fit, next_door, rest_of_line
from tents.techniques.board import Board, Contradiction, Lines

WIDEST_BAND = 4
"""Counting over more lines than this is harder work than a what-if."""


class Band(NamedTuple):
    """Neighbouring lines, counted together."""

    lines: tuple[Line, ...]
    cells: Cells
    need: int
    """The tents still to place. A line with no number counts for all that it has room for."""
    unknown: dict[Line, int]
    """Each unfinished line with no number, and the most tents that it can hold."""


class Count(NamedTuple):
    """A band that takes the tents of exactly these waiting trees, and what follows."""

    band: Band
    trees: Cells
    tents: Cells
    grass: Cells


class LineTotals(NamedTuple):
    """The numbers that the count of all trees gives to lines with none, and what follows."""

    numbers: dict[Line, int]
    tents: Cells
    grass: Cells


def bands(board: Board, width: int) -> Iterator[Band]:
    """The bands of this many lines that start and end with an unfinished one."""
    for axis in _single_lines(board.puzzle, board.tents, board.open):
        for start, (first, last) in enumerate(zip(axis, axis[width - 1 :], strict=False)):
            if first.cells & board.open and last.cells & board.open:
                yield first if width == 1 else _joined(axis[start : start + width])


def confined_trees(board: Board, width: int) -> Iterator[Count]:
    """Trees with every spot in a band, as many as it can take, leave no tent for any other.

    They also fill each line with no number to the brim.
    """
    spots = board.open | board.loose
    for band in bands(board, width):
        trees = board.waiting & ~board.grid.beside(spots & ~band.cells)
        if band.need and trees.bit_count() == _unpaired(board, band):
            unclaimed = beside_none(board, trees) & band.cells
            tents, grass = (0, unclaimed) if unclaimed else _from_numbers(board, band.unknown)
            if tents | grass:
                yield Count(band, trees, tents, grass)


def trees_in_reach(board: Board, width: int) -> Iterator[Count]:
    """If a band needs a tent from every tree that can reach it, none of them has one outside."""
    grid = board.grid
    for band in bands(board, width):
        spots = (board.open | board.loose) & band.cells
        trees = board.waiting & grid.beside(spots)
        if band.unknown or not band.need or trees.bit_count() != _unpaired(board, band):
            continue
        if tents := board.open & spots & grid.beside(trees & ~grid.beside_two(spots)):
            yield Count(band, trees, tents, 0)
        if grass := grid.beside(trees) & ~band.cells & beside_none(board, board.waiting ^ trees):
            yield Count(band, trees, 0, grass)


def totals(board: Board) -> Iterator[LineTotals]:
    """There are as many tents as trees, so the lines with no number hold all the others do not."""
    for axis in _single_lines(board.puzzle, board.tents, board.open):
        whole = _joined(axis)
        spare = whole.need + board.tents.bit_count() - board.puzzle.trees.bit_count()
        placed = {
            line: (board.tents & board.grid.lines[line]).bit_count() for line in whole.unknown
        }
        if spare == 0 or len(whole.unknown) == 1:
            numbers = {line: most - spare for line, most in whole.unknown.items()}
        elif spare == sum(whole.unknown.values()) - sum(placed.values()):
            numbers = placed
        else:
            continue
        tents, grass = _from_numbers(board, numbers)
        if tents | grass:
            yield LineTotals(numbers, tents, grass)


@lru_cache(maxsize=1)
def _single_lines(puzzle: Puzzle, tents: Cells, open: Cells) -> list[list[Band]]:
    """Each row as a band, and then each column. Every counting technique asks for these in turn."""
    grid = puzzle.grid
    lines = list(grid.lines.items())
    axes = []
    for along, axis, numbers in (
        (1, lines[: grid.height], puzzle.rows),
        (grid.stride, lines[grid.height :], puzzle.columns),
    ):
        fitting = packed(open, along)
        singles = []
        for (line, cells), number in zip(axis, numbers, strict=True):
            placed = (tents & cells).bit_count()
            need = (fitting & cells).bit_count() if number is None else number - placed
            unknown = {line: placed + need} if number is None and need else {}
            singles.append(Band((line,), cells, need, unknown))
        axes.append(singles)
    return axes


def _joined(singles: list[Band]) -> Band:
    lines, cells, need, unknown = singles[0]
    for band in singles[1:]:
        lines += band.lines
        cells |= band.cells
        need += band.need
        unknown = unknown | band.unknown
    return Band(lines, cells, need, unknown)


def _unpaired(board: Board, band: Band) -> int:
    """How many of the band's tents must come from waiting trees."""
    return band.need + (board.loose & band.cells).bit_count()


def _from_numbers(board: Board, numbers: dict[Line, int]) -> tuple[Cells, Cells]:
    """The tents, or failing that the grass, that follow from giving some parallel lines numbers."""
    if not numbers:
        return 0, 0
    like = board.lines(min(numbers).axis)
    cells = tuple(board.grid.lines[line] for line in numbers)
    lines = Lines(cells, tuple(numbers.values()), like.along, like.across)
    try:
        lines.count(board.tents, board.open)
    except Contradiction:
        return 0, 0
    if tents := exact_fit(lines, -1):
        return tents, 0
    return 0, rest_of_line(lines, -1) or next_door(lines, -1)
