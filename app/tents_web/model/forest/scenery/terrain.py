"""The flat sheets that a hill is made of: slopes, paths, water and the clearing.

A hill's origin is the middle of its board's top edge, and the board is 400 units square.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import copysign, cos, hypot, sin, tau

from tents_web.model.art import Drawing, Shape

Point = tuple[float, float]

CREST = -100
FOOT = 1100


def curve(points: Sequence[Point]) -> str:
    """A smooth line that leans towards each point. It follows a move or a line command."""
    bends = "".join(
        f"Q{x:.0f} {y:.0f} {(x + next_x) / 2:.1f} {(y + next_y) / 2:.1f}"
        for (x, y), (next_x, next_y) in pairwise(points[1:])
    )
    return "{:.0f} {:.0f}{}L{:.0f} {:.0f}".format(*points[0], bends, *points[-1])


def swell(x: float, seed: float) -> float:
    """How far a skyline strays from level. It keeps calm in the middle, where things stand."""
    calm = min(1, 0.4 + abs(x) / 700)
    return calm * (26 * sin(x / 170 + seed * 5.1) + 11 * sin(x / 71 + seed * 2.3))


def skyline(level: float, seed: float, reach: int) -> list[Point]:
    return [(x, level + swell(x, seed)) for x in range(-reach // 70 * 70, reach + 140, 70)]


def slope(level: float, seed: float, reach: int, paper: str, foot: float = FOOT) -> Drawing:
    """A sheet with a pale cut edge, and its shadow on the sheet behind."""
    edge = f"M{curve(skyline(level, seed, reach))}"
    return (
        Shape(edge, "shade", 22),
        Shape(edge, "shade", 11),
        Shape(edge, "rim", 4),
        Shape(f"{edge}V{foot}H{-reach}z", paper),
    )


def hedge(level: float, seed: float, reach: int, paper: str) -> Drawing:
    """A scalloped strip of far treetops."""
    tops = [(x, level + swell(x * 1.7, seed)) for x in range(-reach, reach + 34, 34)]
    scallops = "".join(f"A20 {22 + x % 5 * 2} 0 0 1 {x} {y:.0f}" for x, y in tops[1:])
    return (Shape(f"M{-reach} {level}{scallops}v120H{-reach}z", paper),)


def ribbon(bends: Sequence[Point], narrow: float, wide: float) -> tuple[str, str]:
    """The outline and the middle line of a strip that widens as it comes near."""
    middle = _rounded_off(_rounded_off(bends))
    (top, *_, bottom), left, right = sorted(y for _, y in middle), [], []
    for at, (x, y) in enumerate(middle):
        before, after = middle[max(at - 1, 0)], middle[min(at + 1, len(middle) - 1)]
        across, down = after[0] - before[0], after[1] - before[1]
        half = (narrow + (wide - narrow) * (y - top) / (bottom - top)) / 2
        # The ground is seen at a slant, so a strip looks thinner where it runs across.
        length = hypot(across * 0.6, down)
        aside, up = half * down / length, half * 0.36 * across / length
        left.append((x - aside, y + up))
        right.append((x + aside, y - up))
    return f"M{curve(left)}L{curve(right[::-1])}z", f"M{curve(middle)}"


def _rounded_off(points: Sequence[Point]) -> list[Point]:
    """Chaikin's corner cutting."""
    cuts = [
        (x + (next_x - x) * share, y + (next_y - y) * share)
        for (x, y), (next_x, next_y) in pairwise(points)
        for share in (0.25, 0.75)
    ]
    return [points[0], *cuts, points[-1]]


def path(bends: Sequence[Point], narrow: float, wide: float) -> Drawing:
    outline, middle = ribbon(bends, narrow, wide)
    return Shape(outline, "shade", 6), Shape(outline, "sand"), Shape(middle, "steps", 3)


def stream(bends: Sequence[Point], narrow: float, wide: float) -> Drawing:
    outline, middle = ribbon(bends, narrow, wide)
    return (
        Shape(outline, "ground-deep", 9),
        Shape(outline, "foam", 3),
        Shape(outline, "water"),
        Shape(middle, "water-dark", narrow * 0.3),
        Shape(middle, "ripples", 2),
    )


def blob(x: float, y: float, across: float, down: float, squareness: float = 1) -> str:
    """An oval cut by hand. The smaller `squareness` is, the more it fills its corners."""
    points = []
    for step in range(26):
        turn = tau * step / 24
        wobble = 1 + 0.016 * sin(turn * 5 + x) + 0.012 * sin(turn * 9 + y)
        east, south = (copysign(abs(it) ** squareness, it) for it in (cos(turn), sin(turn)))
        points.append((x + across * east * wobble, y + down * south * wobble))
    start = (points[0][0] + points[1][0]) / 2, (points[0][1] + points[1][1]) / 2
    return f"M{curve([start, *points[1:]]).rpartition('L')[0]}z"


def pond(x: float, y: float, across: float, down: float) -> Drawing:
    shore = blob(x, y, across, down, 0.85)
    glints = "".join(
        f"M{x + across * east:.0f} {y + down * south:.0f}q6 4 12 0q6 4 12 0"
        for east, south in ((-0.7, 0), (-0.3, 0.5), (0, -0.5), (0.35, 0.3), (0.65, -0.2))
    )
    return (
        Shape(shore, "sand", 10),
        Shape(shore, "water"),
        Shape(blob(x + 6, y + 2, across * 0.74, down * 0.6), "water-dark"),
        Shape(glints, "foam", 2),
    )


def field(x: float, y: float, across: float, down: float, paper: str) -> Drawing:
    furrows = "".join(
        f"M{x + across * at / 6:.0f} {y - down * 0.62:.0f}l{at * across / 26:.0f} {down * 1.24:.0f}"
        for at in range(-3, 4)
    )
    plot = blob(x, y, across, down, 0.6)
    return Shape(plot, "shade", 5), Shape(plot, paper), Shape(furrows, f"{paper}-dark", 4)


def clearing() -> Drawing:
    lawn = blob(0, 206, 220, 216, 0.3)
    return (
        Shape(blob(0, 210, 236, 230, 0.36), "ground-dark"),
        Shape(blob(2, 211, 221, 217, 0.3), "shade"),
        Shape(lawn, "rim", 3),
        Shape(lawn, "lawn"),
    )
