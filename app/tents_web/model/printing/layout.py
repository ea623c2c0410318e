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
PENCIL, LARGEST_CELL = 7.5, 17
"""A cell smaller than the first is hard to write in, and one larger than the second is a waste."""


class Layout(NamedTuple):
    """A page of equal slots, each with a caption and a board."""

    grid: Grid
    across: int
    down: int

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
        return min(*fitted, LARGEST_CELL)

    def corner(self, at: int) -> tuple[float, float]:
        """The top left corner of the cells in a slot."""
        (row, column), (width, height), cell = divmod(at, self.across), self.slot, self.cell
        spare = width - (self.grid.width + NUMBERS) * cell
        x = column * (width + GAP) + spare / 2
        y = HEADER + row * (height + GAP) + CAPTION
        return x + NUMBERS * cell, y + NUMBERS * cell


def holding(grid: Grid, count: int) -> Layout:
    """The largest cells that put this many boards on one page."""
    layouts = (Layout(grid, across, ceil(count / across)) for across in range(1, count + 1))
    return max(layouts, key=lambda layout: layout.cell)


def for_solving(grid: Grid, count: int) -> Layout:
    """As few pages as leave room for a pencil, with the boards spread evenly over them."""
    most = max((n for n in range(1, count + 1) if holding(grid, n).cell >= PENCIL), default=1)
    return holding(grid, ceil(count / ceil(count / most)))
