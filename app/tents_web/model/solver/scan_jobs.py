"""What the worker does with a picture. Only the worker imports the reader."""

from __future__ import annotations

from collections.abc import Callable

from tents.picture import Pixels, Reading
from tents.stopping import ShouldStop, never
from tents_web.model.solver.draft import blank
from tents_web.model.solver.scan import MARGIN, Outline

_LONGEST_SIDE = 520
"""Of the straightened picture, in pixels."""

Scanned = tuple[Reading, Pixels]
"""What was read, and the straightened picture."""


def read(
    pixels: Pixels,
    outline: Outline | None,
    should_stop: ShouldStop = never,
    progress: Callable[[float], None] = lambda fraction: None,
) -> Scanned:
    """Within an outline, or with none wherever the reader finds the grid."""
    from tents.picture.reader import read_grid, read_picture

    if outline:
        reading = read_grid(pixels, *outline, should_stop, progress)
    else:
        reading = read_picture(pixels, should_stop, progress)
    return _with_picture(pixels, reading)


def trace(pixels: Pixels, outline: Outline) -> Scanned:
    """An empty board to go with the picture."""
    position = blank(outline.width, outline.height).position
    return _with_picture(pixels, Reading(position, outline.corners, ()))


def _with_picture(pixels: Pixels, reading: Reading) -> Scanned:
    from tents.picture.reader import straighten

    width, height = reading.position.grid.width, reading.position.grid.height
    cell = max(24, _LONGEST_SIDE // (max(width, height) + 2 * MARGIN))
    return reading, straighten(pixels, reading.corners, width, height, cell, MARGIN)
