"""What the coach answers. Kept apart from it, so that starting a game loads no solver."""

from __future__ import annotations

from typing import NamedTuple

from tents.grid import Cells
from tents.step import Step
from tents_web.model.marking.marks import Marks
from tents_web.model.scene import Link

MISTAKE = "mistake"
"""The technique of a hint that takes something back."""


class Review(NamedTuple):
    cells: Cells = 0
    links: frozenset[Link] = frozenset()


class Advice(NamedTuple):
    step: Step
    marks: Marks
    """The board once the advice is taken."""
