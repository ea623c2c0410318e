"""The next step from a position, simplest first, and a whole explanation made of such steps."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tents.grid import Cells, Line, each
from tents.puzzle import Position, Puzzle
from tents.rules import faults, is_solved
from tents.step import Step
from tents.stopping import ShouldStop, Stopped, never
from tents.techniques import single
from tents.techniques.basic import beside_none
from tents.techniques.board import Board
from tents.techniques.whatif import shortest_what_if, what_ifs
from tents.wording import basic
from tents.wording.whatif import reveal_step, what_if_step

_Finder = Callable[[Board], Iterator[Step]]


def next_step(position: Position, should_stop: ShouldStop = never) -> Step | None:
    """The simplest step, or `None` if the position is solved, faulty or has no step to explain."""
    return None if faults(position) else _simplest_step(position, should_stop)


def explain(start: Puzzle | Position, should_stop: ShouldStop = never) -> list[Step]:
    """Every step to the solution.

    With several solutions the steps go as far as is certain. With none there are no steps.
    """
    from tents.search import solutions  # Hints in the game do without it, so it loads late.

    position = Position(start) if isinstance(start, Puzzle) else start
    found = solutions(position, should_stop)
    steps = []
    while found and position.tents != found[0]:
        step = _simplest_step(position, should_stop)
        if step is None and len(found) > 1:
            break
        steps.append(step or reveal(position, found[0]))
        position = steps[-1].played(position)
    return steps


def reveal(position: Position, solution: Cells) -> Step:
    """Give away one tent of a solution that the position has yet to reach."""
    return reveal_step(Board(position), next(each(solution & ~position.tents)))


def steps_of(position: Position, technique: str) -> Iterator[Step]:
    """Every use of one technique, even where a simpler one would do. None on a faulty position."""
    if faults(position) or technique == "reveal":
        return iter(())
    board = _reviewed(position)
    if technique == "what-if":
        return (what_if_step(board, what_if) for what_if in what_ifs(board))
    return _FINDERS[technique](board)


def opening_grass(position: Position) -> Cells:
    """The open cells that are beside no tree or in a line numbered 0."""
    board = Board(position)
    return beside_none(board, position.trees) | _zero_lines(board)[1]


def _simplest_step(position: Position, should_stop: ShouldStop) -> Step | None:
    if is_solved(position):
        return None
    board = _reviewed(position)
    for find in _FINDERS.values():
        if should_stop():
            raise Stopped
        if step := next(find(board), None):
            return step
    what_if = shortest_what_if(board, should_stop)
    return what_if and what_if_step(board, what_if)


def _reviewed(position: Position) -> Board:
    board = Board(position)
    board.review()
    return board


def _zero_lines(board: Board) -> tuple[list[Line], Cells]:
    """The lines numbered 0 that have open cells, and those cells."""
    lines, grass = [], 0
    for line, cells in board.grid.lines.items():
        if cells & board.open and board.puzzle.number(line) == 0:
            lines.append(line)
            grass |= cells & board.open
    return lines, grass


def _no_tree_step(board: Board) -> Iterator[Step]:
    if grass := beside_none(board, board.puzzle.trees):
        yield basic.no_tree(board, grass)


def _zero_line_step(board: Board) -> Iterator[Step]:
    lines, grass = _zero_lines(board)
    if grass:
        yield basic.zero_lines(board, lines, grass)


def _uses_of(*rules: single.Rule) -> _Finder:
    return lambda board: (basic.use_step(board, use) for rule in rules for use in rule.uses(board))


def _exact_fits(*, every_cell: bool) -> _Finder:
    """A line that takes a tent on every open cell is easier to see than one packed gap by gap."""
    return lambda board: (
        basic.use_step(board, use)
        for rule in single.EXACT_FIT
        for use in rule.uses(board)
        if (use.cells == use.source & board.open) == every_cell
    )


_FINDERS: dict[str, _Finder] = {
    "no-tree": _no_tree_step,
    "zero-line": _zero_line_step,
    "around-tent": _uses_of(single.AROUND_TENT),
    "full-line": _uses_of(*single.FULL_LINE),
    "last-cells": _exact_fits(every_cell=True),
    "only-spot": _uses_of(single.ONLY_SPOT),
    "exact-fit": _exact_fits(every_cell=False),
    "owned-tree": _uses_of(single.OWNED_TREE),
    "next-door": _uses_of(*single.NEXT_DOOR),
    "tree-corner": _uses_of(single.TREE_CORNER),
}
