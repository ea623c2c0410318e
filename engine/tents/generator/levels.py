"""What a puzzle must ask of its solver to be offered at a level."""

from __future__ import annotations

from math import isqrt
from typing import NamedTuple

from tents.grid import Grid
from tents.hinter import explain
from tents.puzzle import Position, Puzzle
from tents.stopping import ShouldStop, never
from tents.techniques import Grade, grade, settle
from tents.wording.titles import LEVEL_OF

LEVELS = ("easy", "medium", "hard", "expert")
LONGEST_WHAT_IF = 6


class Assessment(NamedTuple):
    shortfall: str | None
    """Why the puzzle will not do, if it will not."""
    uses: int = 0
    """How often it needs its level’s techniques, when it is otherwise sound."""


class Standard(NamedTuple):
    techniques: str
    """The level of techniques that finishes the puzzle, while the level below cannot."""
    uses: int
    """How often they are needed, at the least, when solving simplest step first."""

    def assess(self, puzzle: Puzzle, should_stop: ShouldStop = never) -> Assessment:
        """A Hard puzzle must pass twice: as the hints solve it, and by what-ifs alone.

        Each can see in one step what costs the other several. The hints are quicker to follow.
        """
        if self.techniques == "hard" and (hinted := _grade_by_hints(puzzle, should_stop)):
            assessment = self._judge(hinted)
            if assessment.shortfall:
                return assessment
        return self._judge(grade(puzzle, should_stop))

    def _judge(self, found: Grade) -> Assessment:
        level, uses, longest = found
        if level != self.techniques:
            return Assessment(f"it is {level}" if level else "the techniques do not finish it")
        if longest > LONGEST_WHAT_IF:
            return Assessment(f"a what-if has {longest} consequences, over {LONGEST_WHAT_IF}")
        if uses < self.uses:
            return Assessment(f"it needs only {uses} of the {self.uses} {level} steps wanted", uses)
        return Assessment(None, uses)


def standard_of(grid: Grid, level: str) -> Standard:
    if level == "easy":
        return Standard(level, 0)
    side = isqrt(grid.width * grid.height)
    # 1, 2, 3 and 4 uses at sides 6, 8, 10 and 12, then one more for every five: 8 at 30.
    uses = max(1, min(side // 2 - 2, side // 5 + 2))
    return Standard("hard" if level == "expert" else level, uses)


def _grade_by_hints(puzzle: Puzzle, should_stop: ShouldStop) -> Grade | None:
    """The Hard steps in the explanation, or `None` if it never comes to any."""
    stalled = settle(Position(puzzle), "medium")
    steps = explain(stalled, should_stop) if stalled else []
    hard = [step for step in steps if LEVEL_OF[step.technique] == "hard"]
    if not hard:
        return None
    if any(step.technique == "reveal" for step in hard):
        return Grade(None)
    # A replay holds the supposed mark and the contradiction as well as the consequences.
    return Grade("hard", len(hard), max(len(step.replay[1:-1]) for step in hard))
