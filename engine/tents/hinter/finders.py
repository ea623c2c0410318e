"""For each direct technique, simplest first, a way to find all its steps on a reviewed board."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import TypeVar

from tents.step import Step
from tents.techniques import single
from tents.techniques.basic import beside_none, zero_lines
from tents.techniques.board import Board
from tents.techniques.counting import WIDEST_BAND, confined_trees, totals, trees_in_reach
from tents.techniques.groups import tree_groups
from tents.techniques.packing import line_pairs, shared_trees
from tents.wording import basic, counting

Finder = Callable[[Board], Iterator[Step]]
_Found = TypeVar("_Found")


def _worded(
    find: Callable[[Board], Iterable[_Found]], word: Callable[[Board, _Found], Step]
) -> Finder:
    return lambda board: (word(board, found) for found in find(board))


def _uses_of(*rules: single.Rule) -> Finder:
    return _worded(lambda board: chain.from_iterable(r.uses(board) for r in rules), basic.use_step)


def _no_tree(board: Board) -> Iterator[Step]:
    if grass := beside_none(board, board.puzzle.trees):
        yield basic.no_tree_step(board, grass)


def _zero_lines(board: Board) -> Iterator[Step]:
    if lines := zero_lines(board):
        yield basic.zero_lines_step(board, lines)


def _exact_fits(board: Board, *, every_cell: bool) -> Iterator[Step]:
    """A line that takes a tent on every open cell is easier to see than one packed gap by gap."""
    for rule in single.EXACT_FIT:
        for use in rule.uses(board):
            if (use.cells == use.source & board.open) == every_cell:
                yield basic.use_step(board, use)


def _confined(width: int) -> Finder:
    return _worded(partial(confined_trees, width=width), counting.confined_step)


def _in_reach(width: int) -> Finder:
    return _worded(partial(trees_in_reach, width=width), counting.reach_step)


def _line_bands(board: Board) -> Iterator[Step]:
    for width in range(2, WIDEST_BAND + 1):
        yield from _confined(width)(board)
        yield from _in_reach(width)(board)


FINDERS: dict[str, Finder] = {
    "no-tree": _no_tree,
    "zero-line": _zero_lines,
    "around-tent": _uses_of(single.AROUND_TENT),
    "full-line": _uses_of(*single.FULL_LINE),
    "last-cells": partial(_exact_fits, every_cell=True),
    "only-spot": _uses_of(single.ONLY_SPOT),
    "exact-fit": partial(_exact_fits, every_cell=False),
    "owned-tree": _uses_of(single.OWNED_TREE),
    "next-door": _uses_of(*single.NEXT_DOOR),
    "tree-corner": _uses_of(single.TREE_CORNER),
    "missing-number": _worded(totals, counting.total_step),
    "tree-in-line": _confined(1),
    "trees-in-reach": _in_reach(1),
    "shared-tree": _worded(shared_trees, counting.shared_tree_step),
    "tree-group": _worded(tree_groups, counting.group_step),
    "line-pair": _worded(line_pairs, counting.line_pair_step),
    "line-band": _line_bands,
}
