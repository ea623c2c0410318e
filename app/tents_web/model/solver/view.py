"""What the solver shows at one moment: a board, a caption under it, and a set of controls."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tents_web.model.notice import Tone
from tents_web.model.scene import Scene

Offer = Literal[
    "example",
    "make",
    "make-again",
    "make-unique",
    "amend",
    "grade",
    "replay",
    "unmark",
    "try",
    "try-next",
    "clear-doubts",
    "cancel",
]
"""A button in the caption."""

Mode = Literal["editing", "verdict", "steps", "replay", "comparing"]
"""Which controls there are. A verdict is shown on a board that can still be edited."""

_FEW = 30


class Caption(NamedTuple):
    title: str
    text: str
    tone: Tone = "plain"
    offers: tuple[Offer, ...] = ()
    detail: str = ""
    """What matters less, in smaller type."""


class LevelTexts(NamedTuple):
    level: str = ""
    techniques: str = ""


class SuspectRows(NamedTuple):
    """The likely slips, where there are several to choose from."""

    texts: tuple[str, ...] = ()
    current: int = 0
    reason: str = ""
    """Why there is no solution."""


class SolverView(NamedTuple):
    scene: Scene
    caption: Caption
    mode: Mode = "editing"
    spoken: str = ""
    """What a screen reader is told besides the caption."""
    suspects: SuspectRows = SuspectRows()

    @property
    def is_editable(self) -> bool:
        return self.mode in ("editing", "verdict")

    @property
    def is_local(self) -> bool:
        """Whether it points at a few places, which are worth zooming in on."""
        return not self.is_overview and self.scene.subject()[0].bit_count() <= _FEW

    @property
    def is_overview(self) -> bool:
        """Whether it is about the whole board."""
        return self.mode == "comparing" or not any(self.scene.subject())


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
