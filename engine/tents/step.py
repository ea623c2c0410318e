"""One explained deduction: everything that a screen needs to say it and draw it."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tents.grid import Cell, Line
from tents.puzzle import Position


class Places(NamedTuple):
    """What a sentence names by its index, so that a board can tag each line and ring each cell."""

    lines: frozenset[Line] = frozenset()
    cells: frozenset[Cell] = frozenset()


class Region(NamedTuple):
    """One part of an argument, to be drawn."""

    kind: Literal["block", "gap", "trees", "spots"]
    cells: frozenset[Cell]
    room: int | None = None
    """How many tents it can hold, where the argument counts that."""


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
    regions: tuple[Region, ...] = ()
    look_places: Places = Places()
    reason_places: Places = Places()
    text_places: Places = Places()

    def played(self, position: Position) -> Position:
        grid = position.grid
        return position.marked(grid.mask(self.tents), grid.mask(self.grass))
