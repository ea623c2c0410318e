"""What a puzzle must ask of its solver to be offered at a level."""

from __future__ import annotations

from collections.abc import Collection
from math import ceil, isqrt
from typing import NamedTuple

from tents.generator.dice import Dice
from tents.grid import Cells, Grid
from tents.language import _
from tents.puzzle import Position, Puzzle, PuzzleError
from tents.stopping import ShouldStop, never
from tents.techniques import Grade, grade
from tents.techniques.finding import Finding
from tents.techniques.pinned import hard_findings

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
        """A Hard puzzle must pass twice: by the pinned techniques, and by what-ifs alone.

        Each can see in one step what costs the other several. The pinned solve is the quicker.
        """
        if self.techniques == "hard":
            pinned = grade_of(*hard_findings(Position(puzzle), should_stop))
            assessment = self.judge(pinned)
            if assessment.shortfall and pinned.level != "medium":
                return assessment
        return self.judge(grade(puzzle, should_stop))

    def judge(self, found: Grade) -> Assessment:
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
    side = side_of(grid)
    # 1, 2, 3 and 4 uses at sides 6, 8, 10 and 12, then one more for every five: 8 at 30.
    uses = max(1, min(side // 2 - 2, side // 5 + 2))
    return Standard("hard" if level == "expert" else level, uses)


def side_of(grid: Grid) -> int:
    """An oblong counts as the largest square that has no more cells."""
    return isqrt(grid.width * grid.height)


def missing_numbers(lines: int) -> int:
    """How many of an Expert's rows, or columns, have no number. One alone is just a subtraction."""
    return max(2, ceil(lines / 4))


def lines_to_hide(grid: Grid, dice: Dice, shown: Collection[Cells] = ()) -> frozenset[Cells]:
    """An Expert's lines with no number, chosen from all but those that must be shown."""
    hidden: list[Cells] = []
    for lines in grid.rows, grid.columns:
        free = dice.shuffled(line for line in lines if line not in shown)
        hidden += free[: missing_numbers(len(lines))]
    return frozenset(hidden)


def check_level(level: str) -> None:
    if level not in LEVELS:
        # Translators: leave easy, medium, hard and expert as they are: programs pass them.
        raise PuzzleError(
            _("The level must be easy, medium, hard or expert, not {level}.", level=repr(level))
        )


def grade_of(findings: list[Finding], solved: bool) -> Grade:
    """What the Hard steps of the pinned solve come to. With none, it counts as Medium."""
    if not (solved and findings):
        return Grade("medium" if solved else None)
    return Grade("hard", len(findings), max(len(it.consequences) for it in findings))
