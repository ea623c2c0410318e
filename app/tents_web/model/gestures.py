"""Pointers going down, moving and lifting, read as taps, drags and pinches."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil, dist, inf
from time import monotonic
from typing import NamedTuple

from tents.grid import Cell, Line
from tents_web.model.viewport import ARROW_REACH, Point, Viewport

WOBBLE = {"mouse": 4, "pen": 10, "touch": 12}
"""How far each kind of pointer may stray, in CSS pixels, and still tap."""
PAIRED_WOBBLE = 7
PAIRED_HOLD = 1.5
"""How far, and for how many seconds, two fingers that overlap are taps and not a pinch."""
ARROW_LINGERS = 1.2
"""For how many seconds the place of an arrow just pressed takes no tap, should the arrow go."""


class Tap(NamedTuple):
    cell: Cell
    secondary: bool = False


class NumberTap(NamedTuple):
    line: Line


class Drag(NamedTuple):
    path: tuple[Cell, ...]
    """The cells crossed, in order. The last is under the pointer, unless that left the board."""
    secondary: bool = False
    released: bool = True


class Abandon(NamedTuple):
    """The drag shown so far is not to be made after all."""


class Pinch(NamedTuple):
    view: Viewport
    """Where the fingers have taken the board."""


Gesture = Tap | NumberTap | Drag | Abandon | Pinch


class Policy(NamedTuple):
    drags: bool
    """Whether one pointer draws on the board."""
    zooms: bool
    """Whether the board zooms and slides. With neither, a swipe is left to scroll the page."""


DRAW_AND_ZOOM = Policy(drags=True, zooms=True)
SLIDE_AND_ZOOM = Policy(drags=False, zooms=True)
TAPS_ONLY = Policy(drags=False, zooms=False)


class _Stroke:
    def __init__(self, start: Point, first: Cell | None, wobble: float, secondary: bool) -> None:
        self.start = self.traced_to = start
        self.path = [first] if first else []
        self.wobble = wobble
        self.secondary = secondary
        self.has_strayed = False
        self.deadline = inf

    def trace(self, view: Viewport, point: Point) -> bool:
        """Add every cell on the way to `point`, and say whether there were any."""
        (x, y), length = self.traced_to, len(self.path)
        steps = ceil(dist((x, y), point) / view.cell * 5)
        for step in range(1, steps + 1):
            sample = x + (point[0] - x) * step / steps, y + (point[1] - y) * step / steps
            cell = view.cell_at(sample)
            row, column = view.place(sample)
            # Leaving out the very corners lets a diagonal drag stay a diagonal.
            in_corner = abs(row % 1 - 0.5) + abs(column % 1 - 0.5) > 0.85
            if cell and cell != self.path[-1] and not in_corner:
                self.path.append(cell)
        self.traced_to = point
        return len(self.path) > length


class Gestures:
    """Each method takes one pointer event and returns what it means, if anything."""

    def __init__(self, policy: Policy, now: Callable[[], float] = monotonic) -> None:
        self.policy = policy
        self._now = now
        self._pointers: dict[int, Point] = {}
        self._strokes: dict[int, _Stroke] = {}
        """One for each pointer, or none once they are rolled back. Of several, none has strayed."""
        self._grip: tuple[Viewport, tuple[Point, ...]] | None = None
        self._arrow_press: tuple[float, Point] = -ARROW_LINGERS, (0, 0)

    @property
    def is_idle(self) -> bool:
        return not self._pointers

    def down(
        self, view: Viewport, pointer: int, point: Point, kind: str, secondary: bool = False
    ) -> Gesture | None:
        """A second pointer may be another tap, as long as neither moves."""
        resting = sum(not stroke.has_strayed for stroke in self._strokes.values())
        can_tap = resting == len(self._pointers) < 2
        self._pointers[pointer] = point
        if not can_tap:
            return self.interrupt()
        wobble = WOBBLE.get(kind, WOBBLE["touch"])
        self._strokes[pointer] = _Stroke(point, view.cell_at(point), wobble, secondary)
        if resting:
            for stroke in self._strokes.values():
                stroke.wobble = min(stroke.wobble, PAIRED_WOBBLE)
                stroke.deadline = min(stroke.deadline, self._now() + PAIRED_HOLD)
        return None

    def move(self, view: Viewport, pointer: int, point: Point) -> Gesture | None:
        if pointer not in self._pointers:
            return None
        before = tuple(self._pointers.values())
        self._pointers[pointer] = point
        stroke = self._strokes.get(pointer)
        if stroke is None:
            return self._pinch(view, before)
        stroke.has_strayed |= dist(stroke.start, point) > stroke.wobble
        if not stroke.has_strayed:
            return None
        if len(self._strokes) > 1:
            starts = tuple(it.start for it in self._strokes.values())
            self.interrupt()
            return self._pinch(view, starts)
        if not any(self.policy):
            return self.interrupt()
        if not self.policy.drags:
            stroke.path.clear()
        if not stroke.path:
            # A drag on the numbers slides a zoomed board, for those with one hand free.
            return Pinch(view.pinched(before[0], point)) if view.is_zoomed else None
        if stroke.trace(view, point):
            return Drag(tuple(stroke.path), stroke.secondary, released=False)
        return None

    def up(self, view: Viewport, pointer: int, point: Point) -> Gesture | None:
        if pointer not in self._pointers:
            return None
        if point != self._pointers[pointer]:
            self.move(view, pointer, point)
        del self._pointers[pointer]
        stroke, self._grip = self._strokes.pop(pointer, None), None
        if stroke is None:
            return None
        if not stroke.has_strayed:
            return self._tap(view, stroke)
        if not stroke.path:
            return None
        last = view.cell_at(point)
        if last and last != stroke.path[-1]:
            stroke.path.append(last)
        if len(stroke.path) > 1:
            return Drag(tuple(stroke.path), stroke.secondary)
        return Tap(last, stroke.secondary) if last else None

    def cancel(self, pointer: int) -> Gesture | None:
        return self.interrupt() if self._pointers.pop(pointer, None) else None

    def interrupt(self) -> Gesture | None:
        """Roll the strokes back. No mark is made until every pointer has lifted."""
        strokes, self._strokes, self._grip = self._strokes, {}, None
        return Abandon() if strokes else None

    def _tap(self, view: Viewport, stroke: _Stroke) -> Gesture | None:
        if self._now() > stroke.deadline:
            return None
        if view.is_zoomed:
            if slid := view.slid_by_arrow_at(stroke.start):
                self._arrow_press = self._now(), stroke.start
                return Pinch(slid)
            pressed_at, place = self._arrow_press
            if self._now() - pressed_at < ARROW_LINGERS and dist(place, stroke.start) < ARROW_REACH:
                return None
        if stroke.path:
            return Tap(stroke.path[0], stroke.secondary)
        line = view.number_at(stroke.start)
        return NumberTap(line) if line else None

    def _pinch(self, view: Viewport, before: tuple[Point, ...]) -> Pinch | None:
        if len(before) != 2 or not self.policy.zooms:
            return None
        # Fingers report in turn, so a plain pan shrinks and grows between events. Measuring from
        # where they first gripped keeps that from adding up to a drift.
        self._grip = held, gripped = self._grip or (view, before)
        fingers = tuple(self._pointers.values())
        scale = max(dist(*fingers), 1) / max(dist(*gripped), 1)
        return Pinch(held.pinched(_midway(*gripped), _midway(*fingers), scale))


def _midway(first: Point, second: Point) -> Point:
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
