"""The last stop: the whole valley from above, with each lit camp aglow."""

from __future__ import annotations

from random import Random

from tents_web.model.art import TREE, svg
from tents_web.model.forest.scenery import animals, landmarks, plants, terrain
from tents_web.model.forest.scenery.cutting import box, pasted, sheet, standing
from tents_web.model.forest.scenery.places import AT_STOPS, Prop, windmill

_CAMPS = ((-40, -88), (120, -46), (-130, 4), (110, 66), (-120, 140), (90, 226))
"""Where each camp's tent stands, the first farthest off."""
_LANDMARKS = (
    (Prop(plants.CHERRY, -78, -92, 46), Prop(plants.CHERRY, -108, -88, 36)),
    (Prop(landmarks.COTTAGE, 170, -50, 54), Prop(landmarks.BRIDGE, 56, -34, 44)),
    windmill(-186, 0, 92),
    (Prop(landmarks.BOAT, 196, 84, 52),),
    (Prop(landmarks.DEN, -190, 136, 70), Prop(animals.FOX, -62, 152, -34)),
    (Prop(landmarks.TREEHOUSE, 172, 226, 124),),
)
_LEDGE = (
    Prop(plants.PINE, -330, 420, 340),
    Prop(plants.PINE, -480, 450, 260),
    Prop(plants.PINE, 640, 440, 340),
    Prop(plants.ROCKS, 190, 400, 100),
    Prop(plants.FERN, -215, 420, 90),
    Prop(landmarks.TELESCOPE, -50, 384, 130),
    Prop(animals.HIKER, -130, 388, 140, "hops"),
    Prop(animals.OWL, 184, 366, 50, "hops"),
    Prop(animals.FIREFLIES, 80, 390, 90, "floats"),
)


def lookout(far: int) -> str:
    chance = Random(7).random
    levels = (-112, -70, -22, 36, 104, 184)
    slopes = ""
    woods: list[Prop] = []
    for at, (level, place) in enumerate(zip(levels, AT_STOPS[1:], strict=True)):
        paper = ("ground-dark", "ground-deep")[at % 2]
        slopes += svg(terrain.slope(level, at * 1.3, far, paper, 420))
        for x in range(230, far // 2, 75):
            for across in -x - chance() * 60, x + chance() * 60:
                kind = (*place.trees, TREE)[int(chance() * (len(place.trees) + 1))]
                down = level + terrain.swell(across, at * 1.3) + 8 + chance() * 16
                woods.append(Prop(kind, across, down, (30 + at * 9) * (0.8 + chance() / 2)))
    brook = (70, -100), (20, -70), (80, -20), (250, 20), (210, 80)
    bends = [(x * 0.75, y + 18) for x, y in _CAMPS]
    ways = (
        *terrain.stream(brook, 12, 34),
        *terrain.pond(214, 82, 66, 15),
        *terrain.path(((10, -104), *bends, (-30, 290), (10, 360)), 9, 44),
    )
    ledge = terrain.slope(322, 4, far, "pine-dark")
    ground = slopes + svg(ways) + pasted(sorted(woods, key=lambda it: it.y)) + svg(ledge)
    return sheet(ground, far) + "".join(map(_camp, range(len(_CAMPS)))) + standing(_LEDGE)


def _camp(at: int) -> str:
    (x, y), size = _CAMPS[at], 40 + at * 7
    props = (
        *_LANDMARKS[at],
        Prop(landmarks.CAMP_TENT, x, y, size),
        Prop(landmarks.FLAME, x - size * 0.62 * (1 if x > 0 else -1), y + 4, size * 0.42, "burns"),
    )
    glow = box(x - size * 1.7, y - size * 1.4, size * 3.4, size * 2.3)
    return f'<div data-camp="{at + 1}"><i class="glow" style="{glow}"></i>{standing(props)}</div>'
