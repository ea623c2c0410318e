"""A picture that a draft was read from, and where the grid lies in it."""

from __future__ import annotations

from typing import NamedTuple

from tents.picture import Corners, NoPuzzle, Pixels, Point
from tents.puzzle import Position

MARGIN = 1
"""How many cells of the straightened picture lie round the grid, for its numbers."""
_USUAL_SIZE = 8, 8


class Outline(NamedTuple):
    """Where the grid lies in a picture, and how many cells it has."""

    corners: Corners
    width: int
    height: int

    def moved(self, corner: int, to: Point, within: Pixels) -> Outline:
        corners = list(self.corners)
        corners[corner] = max(0, min(to[0], within.width)), max(0, min(to[1], within.height))
        first, second, third, fourth = corners
        return self._replace(corners=(first, second, third, fourth))

    def turned(self) -> Outline:
        """With the next corner as the top left one, for a picture that lies on its side."""
        first, second, third, fourth = self.corners
        return Outline((second, third, fourth, first), self.height, self.width)


class Scan(NamedTuple):
    pixels: Pixels
    outline: Outline
    straightened: Pixels
    position: Position
    """As it was read, before any edit."""
    is_traced: bool = False
    """Whether the user is to copy the puzzle from the picture by hand."""

    def is_from(self, other: Scan | None) -> bool:
        """Whether both were read from one picture."""
        return other is not None and other.pixels is self.pixels


def first_guess(pixels: Pixels, refusal: NoPuzzle) -> Outline:
    """The reader's best guess at a grid, or else a square in the middle."""
    x, y, reach = pixels.width / 2, pixels.height / 2, min(pixels.width, pixels.height) / 3
    left, right, top, bottom = x - reach, x + reach, y - reach, y + reach
    square = (left, top), (right, top), (right, bottom), (left, bottom)
    return Outline(refusal.corners or square, *(refusal.size or _USUAL_SIZE))
