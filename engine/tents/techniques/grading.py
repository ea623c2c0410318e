"""What it takes to solve a puzzle, simplest step first, with no counting techniques."""

from __future__ import annotations

from typing import NamedTuple

from tents.puzzle import Position, Puzzle
from tents.stopping import ShouldStop, never
from tents.techniques.board import Board
from tents.techniques.fixpoint import advance
from tents.techniques.single import MEDIUM
from tents.techniques.whatif import shortest_what_if


class Grade(NamedTuple):
    level: str | None
    """`None` if the techniques do not finish the puzzle."""
    uses: int = 0
    """How many Medium steps a Medium puzzle needs, or how many what-ifs a Hard one."""
    longest: int = 0
    """The most consequences that any what-if shows."""


def grade(puzzle: Puzzle, should_stop: ShouldStop = never) -> Grade:
    """Any level also proves that the puzzle has exactly one solution."""
    board = Board(Position(puzzle))
    if not advance(board, "easy"):
        return Grade(None)
    if not board.open:
        return Grade("easy")
    stalled = board.copy()
    if not advance(board, "medium"):
        return Grade(None)
    return _grade_hard(board, should_stop) if board.open else _grade_medium(stalled)


def _grade_medium(board: Board) -> Grade:
    uses = 0
    while board.open:
        next(use for rule in MEDIUM for use in rule.uses(board)).play(board)
        advance(board, "easy")
        uses += 1
    return Grade("medium", uses)


def _grade_hard(board: Board, should_stop: ShouldStop) -> Grade:
    lengths = []
    while board.open:
        what_if = shortest_what_if(board, should_stop)
        if what_if is None:
            return Grade(None)
        lengths.append(len(what_if.consequences))
        board.mark(tents=what_if.grass, grass=what_if.tent)
        if not advance(board, "medium"):
            return Grade(None)
    return Grade("hard", len(lengths), max(lengths))
