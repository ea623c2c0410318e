"""From pixels to a position."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain, islice
from math import dist, exp

from tents.grid import grid_of
from tents.language import _
from tents.picture import SIDES, Corners, NoPuzzle, Pixels, Reading
from tents.picture.boards import Attempt, BoardReader
from tents.picture.doubts import another_board, no_trees
from tents.picture.lattice import Lattice
from tents.picture.planes import Channels, Plane, Pyramid
from tents.picture.views import views_of
from tents.picture.warping import is_convex, perspective
from tents.puzzle import Position, Puzzle
from tents.stopping import ShouldStop, Stopped, never

Progress = Callable[[float], None]

_SMALLEST = 40  # Pixels to a side, below which not even 4×4 can be read.
_MOST_LATTICES = 6


def _unheard(fraction: float) -> None:
    """The progress of a caller who wants none."""


def read_picture(
    pixels: Pixels, should_stop: ShouldStop = never, progress: Progress = _unheard
) -> Reading:
    """Find the puzzle in a screenshot or a photo. Raises `NoPuzzle` if there is none."""
    pause = _pause(should_stop, progress)
    lattices: list[Lattice] = []
    attempts = []
    if min(pixels.width, pixels.height) >= _SMALLEST:
        for attempt in _attempts(Channels(*pixels), lattices, pause):
            attempts.append(attempt)
            if attempt.is_final:
                break
    progress(1)
    message = _("No Tents puzzle was found in this picture.")
    if not lattices:
        raise NoPuzzle(message)
    _place, width, height = best = max(lattices, key=lambda lattice: lattice.extent)
    # Some scrap of a grid that cannot be read will always pass for a poor puzzle.
    plausible = [
        attempt
        for attempt in attempts
        if attempt.is_final or (attempt.is_plausible and attempt.extent > 0.4 * best.extent)
    ]
    if plausible:
        return max(plausible, key=lambda attempt: attempt.merit).reading
    size = (min(max(side, SIDES[0]), SIDES[-1]) for side in (width, height))
    raise NoPuzzle(message, best.corners, (next(size), next(size)))


def read_grid(
    pixels: Pixels,
    corners: Corners,
    width: int,
    height: int,
    should_stop: ShouldStop = never,
    progress: Progress = _unheard,
) -> Reading:
    """Read the board of this size between these corners, however poorly that goes."""
    lattice, channels = _lattice(corners, width, height), Channels(*pixels)
    lattice = lattice.fitted(channels.grey).fitted(channels.grey)
    pause = _pause(should_stop, progress)
    attempts = list(filter(None, [BoardReader(channels, lattice, pause).as_outlined()]))
    if not any(attempt.is_plausible for attempt in attempts):
        attempts += [found for found in _second_tries(channels, lattice, pause) if found.is_final]
    progress(1)
    if attempts:
        return max(attempts, key=lambda attempt: attempt.merit).reading
    empty = Puzzle(grid_of(width, height), 0, (None,) * height, (None,) * width)
    return Reading(Position(empty), corners, (no_trees(),))


def straighten(
    pixels: Pixels, corners: Corners, width: int, height: int, cell: int = 32, margin: int = 1
) -> Pixels:
    """The board made upright, with `cell` pixels to a cell and `margin` cells round it."""
    colours = [Pyramid(Plane(pixels.rgba[at::4], *pixels[1:])) for at in range(3)]
    size = width + 2 * margin, height + 2 * margin
    planes = _lattice(corners, width, height).sample(colours, (-margin, -margin), size, cell)
    rgba = bytearray(b"\xff" * 4 * len(planes[0].data))
    for at, plane in enumerate(planes):
        rgba[at::4] = plane.data
    return Pixels(bytes(rgba), planes[0].width, planes[0].height)


def _lattice(corners: Corners, width: int, height: int) -> Lattice:
    if width not in SIDES or height not in SIDES:
        raise NoPuzzle(_("A board in a picture must have from 4 to 30 rows and columns."))
    if not is_convex(corners) or min(map(dist, corners, corners[1:] + corners[:1])) < 8:
        raise NoPuzzle(_("Put the four corners on the corners of the grid, without crossing them."))
    return Lattice(perspective(corners, width, height), width, height)


def _attempts(
    channels: Channels, lattices: list[Lattice], pause: Callable[[], None]
) -> Iterator[Attempt]:
    """Readings of each grid in each view. Each lattice that is tried is added to `lattices`."""
    for view in views_of(channels):
        pause()
        found = [view.lattice(grid, channels.grey) for grid in islice(view.grids(), 2)]
        for lattice in found:
            largest = max((tried.extent for tried in lattices), default=0)
            is_scrap = lattice.extent < 0.4 * largest and len(lattices) > 1
            if is_scrap or len(lattices) == _MOST_LATTICES or any(map(lattice.matches, lattices)):
                continue
            lattices.append(lattice)
            has_twin = any(
                BoardReader(channels, other, pause).has_numbers()
                for other in found
                if other is not lattice and other.extent > 0.4 * lattice.extent
            )
            attempts = BoardReader(channels, lattice, pause).attempts()
            if lattice.extent > 1.2 * largest:
                attempts = chain(attempts, _second_tries(channels, lattice, pause))
            for attempt in attempts:
                yield attempt.doubting(another_board()) if has_twin else attempt


def _second_tries(
    channels: Channels, lattice: Lattice, pause: Callable[[], None]
) -> Iterator[Attempt]:
    """Readings of a board with tiny numbers, or that lies on its side or upside down."""
    yield from BoardReader(channels, lattice, pause, zoom=2).attempts(may_resize=False)
    attempts: list[Attempt] = []
    for _turn in range(3):
        lattice = lattice.turned()
        attempts += BoardReader(channels, lattice, pause).attempts(may_resize=False)
    yield from sorted(attempts, key=lambda attempt: -attempt.merit)


def _pause(should_stop: ShouldStop, progress: Progress) -> Callable[[], None]:
    """What to call after each small piece of work. How many there will be is not known."""
    done = 0

    def pause() -> None:
        nonlocal done
        if should_stop():
            raise Stopped
        if (done := done + 1) % 8 == 1:
            progress(0.1 + 0.85 * (1 - exp(-done / 120)))

    return pause
