"""The next step from a position, simplest first, and a whole explanation made of such steps."""

from __future__ import annotations

from collections.abc import Iterator

from tents.grid import Cells, each
from tents.hinter.finders import FINDERS
from tents.puzzle import Position, Puzzle
from tents.rules import faults, is_solved
from tents.step import Step
from tents.stopping import ShouldStop, Stopped, never
from tents.techniques.basic import beside_none, zero_lines
from tents.techniques.board import Board
from tents.techniques.whatif import shortest_what_if, what_ifs
from tents.wording.whatif import reveal_step, what_if_step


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
    return FINDERS[technique](board)


def opening_grass(position: Position) -> Cells:
    """The open cells that are beside no tree or in a line numbered 0."""
    board = Board(position)
    grass = beside_none(board, position.trees)
    for cells in zero_lines(board).values():
        grass |= cells
    return grass


def _simplest_step(position: Position, should_stop: ShouldStop) -> Step | None:
    if is_solved(position):
        return None
    board = _reviewed(position)
    for find in FINDERS.values():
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
