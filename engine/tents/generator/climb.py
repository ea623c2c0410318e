"""Changing a random board, a part at a time, until it is neither too hard nor too easy."""

from __future__ import annotations

from typing import NamedTuple

from tents.generator.camp import Camp
from tents.generator.dice import Dice
from tents.generator.levels import Standard
from tents.grid import Cells, Grid
from tents.puzzle import Position, Puzzle
from tents.stopping import ShouldStop, Stopped
from tents.techniques import Board, advance

_SHAKES = 500
_REWORKS = 200
_PATCH_RADIUS = 2


class Climb(NamedTuple):
    grid: Grid
    standard: Standard
    unnumbered: set[Cells]
    dice: Dice
    should_stop: ShouldStop

    def summit(self) -> Puzzle | None:
        """A puzzle that meets the standard, if shaking up patches of the best so far finds one."""
        best, record = Camp(self.grid), 0
        for _ in range(_SHAKES):
            start = best.cleared(self._patch()) if record else best
            if camp := self._solvable(start, record):
                puzzle = camp.puzzle(self.unnumbered)
                shortfall, uses = self.standard.assess(puzzle, self.should_stop)
                if not shortfall:
                    return puzzle
                if uses >= max(record, 1):
                    best, record = camp, uses
        return None

    def _patch(self) -> Cells:
        grid = self.grid
        patch = grid.bit((self.dice.below(grid.height), self.dice.below(grid.width)))
        for _ in range(_PATCH_RADIUS):
            patch |= grid.around(patch)
        return patch

    def _solvable(self, camp: Camp, record: int) -> Camp | None:
        """The camp filled so that the techniques finish it, unless it is plainly too easy.

        Starting afresh until they do would take for ever on a big board. So the tents that they
        find stay where they are, and only those in the part left open are scattered again.
        """
        techniques, uses = self.standard
        # Measured bounds on the cells that Medium leaves open. With fewer, too few Hard steps are
        # left to meet the standard or beat the record. With more, they are slow to find.
        fewest, most = max(8 * (uses - 1), 14 * record), 12 * uses + 40
        for _ in range(_REWORKS):
            if self.should_stop():
                raise Stopped
            camp = camp.filled(self.dice)
            board = Board(Position(camp.puzzle(self.unnumbered)))
            advance(board, "medium" if techniques == "hard" else techniques)
            if techniques == "hard":
                left = board.open.bit_count()
                if left <= fewest:
                    return None
                if left <= most:
                    advance(board, "hard", self.should_stop)
            if not board.open:
                return camp
            camp = camp.cleared(board.open)
        return None
