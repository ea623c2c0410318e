"""What a judge makes of the marks in practice."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Protocol

from tents.grid import Cells
from tents.puzzle import Position
from tents.step import Step
from tents_web.model.marking.history import History
from tents_web.model.notice import Notice
from tents_web.model.scene import FaultMarks, Highlights


class Judgement(NamedTuple):
    notice: Notice = Notice()
    highlights: Highlights = Highlights()
    faults: FaultMarks = FaultMarks()
    crosses: Cells = 0
    rejected: Cells = 0
    """The marks that must change, crossed out or not."""
    answer: Callable[[], Step] | None = None
    """Set once the exercise is over. It gives the step that was made, in the language in use."""


class Judge(Protocol):
    def judge(self, history: History, latest: Cells) -> Judgement:
        """`latest` is the cells that the last move changed."""

    def position_to_nudge(self, history: History) -> Position:
        """The position whose simplest step a nudge should point at."""
