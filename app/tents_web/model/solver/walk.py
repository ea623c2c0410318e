"""An explanation so far, and where in it the reader is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from tents.puzzle import Position
from tents.step import Step

if TYPE_CHECKING:
    from tents_web.model.solver.verdict import Verdict


class Walk(NamedTuple):
    verdict: Verdict
    positions: tuple[Position, ...]
    """The board as entered, and after each step."""
    steps: tuple[Step, ...] = ()
    is_over: bool = False
    """Whether no step can follow these."""
    at: int = 0
    """How many steps are played."""
    view: Literal["step", "replay", "ending", "answer"] = "step"
    part: int = 0
    """Which frame of a replay, or which of two answers."""

    @property
    def step(self) -> Step | None:
        """The step on show."""
        return self.steps[self.at - 1] if self.at and self.view in ("step", "replay") else None

    @property
    def needs_steps(self) -> bool:
        return self.at == len(self.steps) and not self.is_over

    @property
    def is_solved(self) -> bool:
        return self.verdict.agreeing > 0 and self.positions[self.at].tents in self.verdict.solutions

    def extended(self, steps: Sequence[Step], is_over: bool) -> Walk:
        positions = list(self.positions)
        for step in steps:
            positions.append(step.played(positions[-1]))
        return self._replace(
            positions=tuple(positions),
            steps=(*self.steps, *steps),
            is_over=is_over or positions[-1].tents in self.verdict.solutions,
        )

    def to(self, at: int) -> Walk:
        """At a step. One past the last there can be is the ending, which says why it is."""
        last = len(self.steps)
        view: Literal["step", "ending"] = "ending" if at > last and self.is_over else "step"
        return self._replace(at=max(0, min(at, last)), view=view, part=0)

    def back(self) -> Walk:
        return self.to(self.at - 1 if self.step else self.at)

    def replayed(self, frames: int) -> Walk:
        """Some frames on in the step's what-if. Either end of that leads back to the step."""
        frame = (self.part if self.view == "replay" else -1) + frames
        if self.step and 0 <= frame < len(self.step.replay):
            return self._replace(view="replay", part=frame)
        return self.to(self.at)

    def answered(self, which: int = 0) -> Walk:
        return self._replace(view="answer", part=which)
