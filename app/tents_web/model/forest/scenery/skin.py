"""A board as part of its clearing: bare earth where a tent may go, and lawn elsewhere."""

from tents_web.model.art import Shape, Skin, rounded

_LAWN = rounded(3, 3, 94, 94, 16)
_STITCHES = rounded(15, 15, 70, 70, 12)

CLEARING = Skin(
    backing=None,
    patch=(
        Shape(rounded(3, 6, 94, 92, 16), "earth-dark"),
        Shape(rounded(3, 3, 94, 90, 16), "earth"),
        Shape(_STITCHES, "stitch", 3, dashed=True),
    ),
    turf=(Shape(_LAWN, "turf"),),
)
