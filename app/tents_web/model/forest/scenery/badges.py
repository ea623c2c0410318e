"""The little pictures on the map."""

from tents_web.model.art import Shape, svg
from tents_web.model.forest.camps import LOOKOUT

_SIGNPOST = (
    Shape("M50 14v72", "trunk", 9),
    Shape("M20 24h50l16 15l-16 15H20z", "leaf"),
)
_PEAK = (
    Shape("M6 84L42 26l18 28l10-12l24 42z", "leaf-dark"),
    Shape("M74 6q2 11 12 13q-10 2-12 13q-2-11-12-13q10-2 12-13z", "evidence"),
)


def badge(stop: int) -> str:
    """A campsite shows its number until it is lit, and then a glowing tent."""
    if 0 < stop < LOOKOUT:
        return f'<span><b>{stop}</b><svg><use href="#art-lit-tent"/></svg></span>'
    return f'<span><svg viewBox="0 0 100 100">{svg(_PEAK if stop else _SIGNPOST)}</svg></span>'
