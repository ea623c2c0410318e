"""What a puzzle must ask of its solver to be offered at a level."""

from __future__ import annotations

from math import isqrt
from typing import NamedTuple

from tents.grid import Grid
from tents.techniques import Grade

LEVELS = ("easy", "medium", "hard", "expert")
LONGEST_WHAT_IF = 6


class Standard(NamedTuple):
    techniques: str
    """The level of techniques that finishes the puzzle, while the level below cannot."""
    uses: int
    """How often they are needed, at the least, when solving simplest step first."""

    def shortfall(self, found: Grade) -> str | None:
        """Why a puzzle of this grade will not do, if it will not."""
        if found.level is None:
            return "the techniques do not finish it"
        if found.level != self.techniques:
            return f"it is {found.level}"
        if found.uses < self.uses:
            return f"it needs {found.uses} of its level’s steps, not {self.uses} or more"
        if found.longest > LONGEST_WHAT_IF:
            return f"a what-if has {found.longest} consequences, not {LONGEST_WHAT_IF} or fewer"
        return None


def standard_of(grid: Grid, level: str) -> Standard:
    if level == "easy":
        return Standard(level, 0)
    side = isqrt(grid.width * grid.height)
    # 1, 2, 3 and 4 uses at sides 6, 8, 10 and 12, then one more for every five: 8 at 30.
    uses = max(1, min(side // 2 - 2, side // 5 + 2))
    return Standard("hard" if level == "expert" else level, uses)
