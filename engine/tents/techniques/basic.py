"""The Easy and Medium deductions, each over the whole board at once.

Each returns the open cells that it decides. Its last argument picks the tents, trees or lines to
reason from, so the same function serves a sweep of the board and a hint about one of them.
"""

from __future__ import annotations

from tents.grid import Cells, Line
from tents.techniques.board import Board, Lines


def beside_none(board: Board, trees: Cells) -> Cells:
    """A tent needs a tree, so a cell beside none of those that could own it is grass."""
    return board.open & ~board.grid.beside(trees)


def zero_lines(board: Board) -> dict[Line, Cells]:
    """Each line numbered 0 that has open cells, with those cells, which are grass."""
    numbers = board.puzzle.rows + board.puzzle.columns
    return {
        line: cells & board.open
        for (line, cells), number in zip(board.grid.lines.items(), numbers, strict=True)
        if number == 0 and cells & board.open
    }


def around_tents(board: Board, tents: Cells) -> Cells:
    """Tents never touch, so each open cell around one is grass."""
    return board.open & board.grid.around(tents & board.tents)


def only_spot(board: Board, trees: Cells) -> Cells:
    """A tree with one spot, and no tent that could be its own, has its tent there."""
    return board.open & board.grid.beside(trees & board.one_spot)


def beside_owned(board: Board, trees: Cells) -> Cells:
    """A cell whose trees all own a tent already is grass."""
    return beside_none(board, board.waiting) & board.grid.beside(trees)


def rest_of_line(lines: Lines, within: Cells) -> Cells:
    """A line that has all its tents is grass everywhere else."""
    return lines.open & lines.full & within


def exact_fit(lines: Lines, within: Cells) -> Cells:
    """With no room to spare, each odd gap has tents at its ends and on every other cell between."""
    return lines.sure & lines.tight & within


def next_door(lines: Lines, within: Cells) -> Cells:
    """A cell of the next line is grass if every arrangement of this line's tents touches it.

    Keeping clear of a cell costs the line the three cells alongside it. That loses room for one
    tent if the middle one is open, and for two if the outer two are both sure. It never loses
    more, so only tight and nearly tight lines say anything.
    """
    sure = lines.sure & within
    covered = lines.tight & lines.open & within | sure << lines.along & sure >> lines.along
    return lines.open & (covered << lines.across | covered >> lines.across)


def tree_corner(board: Board, trees: Cells) -> Cells:
    """A cell that touches both of a tree's two spots is grass: it is the corner between them."""
    stride, spots = board.grid.stride, board.open | board.loose
    trees &= board.waiting
    left, right = trees & spots << 1, trees & spots >> 1
    above, below = trees & spots << stride, trees & spots >> stride
    bent = (left ^ right) & (above ^ below)
    up, down = bent & above, bent & below
    upper = ((up & left) >> 1 | (up & right) << 1) >> stride
    lower = ((down & left) >> 1 | (down & right) << 1) << stride
    return board.open & (upper | lower)
