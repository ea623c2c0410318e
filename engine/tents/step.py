"""One explained deduction: everything that a screen needs to say it and draw it."""

from __future__ import annotations

from typing import NamedTuple

from tents.grid import Cell, Line
from tents.puzzle import Position


class Step(NamedTuple):
    technique: str
    tents: frozenset[Cell]
    grass: frozenset[Cell]
    look: str
    """Where to look, giving nothing else away."""
    reason: str
    """Why something follows there, short of the move itself."""
    text: str
    """The whole step: the reason and the move."""
    evidence: frozenset[Cell] = frozenset()
    lines: tuple[Line, ...] = ()
    """The lines whose numbers the step uses."""
    pairs: tuple[tuple[Cell, Cell], ...] = ()
    """Each (tree, tent) pairing that the step relies on."""
    replay: tuple[Step, ...] = ()
    """For a what-if: the supposed mark, each consequence, then the contradiction, with no marks."""

    def played(self, position: Position) -> Position:
        grid = position.grid
        return position.marked(grid.mask(self.tents), grid.mask(self.grass))
