"""A step as a run of pictures: before, each frame of a what-if's replay, and after."""

from __future__ import annotations

from typing import NamedTuple

from tents.puzzle import Position
from tents.step import Step
from tents_web.model.highlights import at_move, at_reason
from tents_web.model.replay import Replay
from tents_web.model.scene import Scene


class Frame(NamedTuple):
    scene: Scene
    text: str


def frames(position: Position, step: Step) -> list[Frame]:
    highlights = at_move(position, step)
    before = Frame(Scene(position, highlights=at_reason(position, step)), step.reason)
    if step.replay:
        # A what-if's reason gives the ending away, so it starts from its cell alone.
        cell = highlights._replace(evidence=0, lines=())
        before = Frame(Scene(position, highlights=cell), step.look)
    replay = (
        Frame(Scene(position, highlights=Replay(position, step, at).highlights), frame.text)
        for at, frame in enumerate(step.replay)
    )
    return [before, *replay, Frame(Scene(step.played(position), highlights=highlights), step.text)]
