"""What the numbers say when they are added up."""

from __future__ import annotations

from tents.grid import Cells
from tents.puzzle import Numbers, Puzzle


def completed(numbers: Numbers, total: int) -> Numbers:
    """The numbers of one axis, with a lone missing one worked out from the total."""
    if numbers.count(None) != 1:
        return numbers
    rest = total - sum(filter(None, numbers))
    return tuple(rest if number is None else number for number in numbers)


def adds_up(numbers: Numbers, total: int) -> bool:
    given = sum(filter(None, numbers))
    return given <= total if None in numbers else given == total


def fits_chessboard(puzzle: Puzzle) -> bool:
    """Whether the numbers can put as many tents on dark cells as there are trees on light ones.

    A cell is dark when just one of its row and column is odd, so the numbers of the odd lines
    tell whether the tents on dark cells are odd or even in count.
    """
    grid, trees, rows, columns = puzzle
    total = trees.bit_count()
    odd_lines = completed(rows, total)[1::2] + completed(columns, total)[1::2]
    dark = sum(grid.rows[1::2]) ^ sum(grid.columns[1::2])
    return (
        None in odd_lines or (sum(filter(None, odd_lines)) - (trees & ~dark).bit_count()) % 2 == 0
    )


def crossings(trees: Cells, lines: tuple[Cells, ...], numbers: Numbers) -> list[int | None]:
    """For the boundary before each line and after the last, the net count of links across it.

    The trees before a boundary outnumber the tents there by just as many as send their tent
    forward across it, less those that send theirs back. Between missing numbers it is unknown.
    """
    net: list[int | None] = [0, *[None] * (len(lines) - 1), 0]
    surplus = [
        None if number is None else (trees & line).bit_count() - number
        for line, number in zip(lines, numbers, strict=True)
    ]
    running = 0
    for at, extra in enumerate(surplus):
        if extra is None:
            break
        net[at + 1] = running = running + extra
    running = 0
    for at, extra in reversed(list(enumerate(surplus))):
        if extra is None:
            break
        net[at] = running = running - extra
    return net
