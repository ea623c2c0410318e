"""Where boards go on a page. All lengths are millimetres."""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from tents.grid import Grid

WIDTH, HEIGHT = 184, 248
"""The part of a page that is drawn on: it fits inside 12 mm margins on both A4 and Letter."""
HEADER, FOOTER, GAP, CAPTION = 18, 6, 7, 6.5
NUMBERS = 0.8
"""The depth of the strip of numbers, in cells."""


class Scale(NamedTuple):
    """The sizes that a cell should stay between."""

    smallest: float
    largest: float


TO_SOLVE = Scale(7.5, 17)
"""With room for a pencil."""
TO_READ = Scale(2, 6)


class Layout(NamedTuple):
    """A page of equal slots, each with a caption and a board."""

    grid: Grid
    across: int
    down: int
    largest_cell: float

    @property
    def slots(self) -> int:
        return self.across * self.down

    @property
    def slot(self) -> tuple[float, float]:
        room = HEIGHT - HEADER - FOOTER
        return (WIDTH + GAP) / self.across - GAP, (room + GAP) / self.down - GAP

    @property
    def cell(self) -> float:
        width, height = self.slot
        fitted = (
            width / (self.grid.width + NUMBERS),
            (height - CAPTION) / (self.grid.height + NUMBERS),
        )
        return min(*fitted, self.largest_cell)

    def corner(self, at: int) -> tuple[float, float]:
        """The top left corner of the cells in a slot."""
        (row, column), (width, height), cell = divmod(at, self.across), self.slot, self.cell
        spare = width - (self.grid.width + NUMBERS) * cell
        x = column * (width + GAP) + spare / 2
        y = HEADER + row * (height + GAP) + CAPTION
        return x + NUMBERS * cell, y + NUMBERS * cell


def arranged(grid: Grid, count: int, scale: Scale) -> Layout:
    """As few pages as keep the cells big enough, with the boards spread evenly over them."""

    def holding(boards: int) -> Layout:
        layouts = (
            Layout(grid, it, ceil(boards / it), scale.largest) for it in range(1, boards + 1)
        )
        return max(layouts, key=lambda layout: (layout.cell, -layout.slots, layout.across))

    most = max((n for n in range(1, count + 1) if holding(n).cell >= scale.smallest), default=1)
    return holding(ceil(count / ceil(count / most)))
