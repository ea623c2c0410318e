"""Groups of trees that compete for their spots: Hall's condition, met with little to spare."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tents.grid import Cells, each
from tents.techniques.board import Board

_LARGEST = 6
"""A group of more trees than this is too big to take in at a glance."""


class TreeGroup(NamedTuple):
    """Trees with as many spots as trees, or one more, and what follows."""

    trees: Cells
    spots: Cells
    rivals: Cells
    """Two of the spots that touch, and so count as one."""
    tents: Cells
    grass: Cells


def tree_groups(board: Board) -> Iterator[TreeGroup]:
    """The groups that decide something, smallest first.

    A group grows by a tree that shares a spot with it and brings at most one new one, so k trees
    never have more than k + 1 spots. One that has decided something grows no further.
    """
    beside = board.grid.beside
    free = board.open | board.loose
    spots_of = {tree: beside(tree) & free for tree in each(board.waiting)}
    groups = {tree: spots for tree, spots in spots_of.items() if spots.bit_count() == 2}
    for _ in range(_LARGEST - 1):
        grown = {
            trees | tree: spots | spots_of[tree]
            for trees, spots in groups.items()
            for tree in each(beside(spots) & board.waiting & ~trees)
            if (spots_of[tree] & ~spots).bit_count() <= 1
        }
        groups = {}
        for trees, spots in grown.items():
            decided = list(_decided(board, trees, spots))
            yield from decided
            if not decided:
                groups[trees] = spots


def _decided(board: Board, trees: Cells, spots: Cells) -> Iterator[TreeGroup]:
    empty = spots & board.open
    if spots.bit_count() == trees.bit_count():
        if empty:
            yield TreeGroup(trees, spots, 0, empty, 0)
        return
    # One spot goes unused. It is one of any two that touch, and no tent can rule out two.
    once = twice = 0
    for spot in each(empty):
        near = board.grid.around(spot)
        for other in each(near & empty):
            if other > spot and (rivals := spot | other) != empty:
                yield TreeGroup(trees, spots, rivals, empty ^ rivals, 0)
        twice |= once & near
        once |= near
    if grass := twice & board.open & ~spots:
        yield TreeGroup(trees, spots, 0, 0, grass)
