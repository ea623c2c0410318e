"""What a technique finds: the marks that follow, and the argument for them, without words."""

from __future__ import annotations

from typing import NamedTuple

from tents.grid import Cells
from tents.puzzle import Position


class Finding(NamedTuple):
    technique: str
    position: Position
    """The position that it was found in."""
    tents: Cells = 0
    grass: Cells = 0
    consequences: tuple[object, ...] = ()
    """What follows from a what-if's supposed mark, up to the contradiction."""

    @property
    def after(self) -> Position:
        return self.position.marked(self.tents, self.grass)
