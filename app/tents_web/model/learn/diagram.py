"""A step as a run of pictures: before, each frame of a what-if's replay, and after."""

from __future__ import annotations

from typing import NamedTuple

from tents.puzzle import Position
from tents.step import Step
from tents_web.model.scene import Scene, pointing_at, reasoning, replaying


class Frame(NamedTuple):
    scene: Scene
    text: str


def frames(position: Position, step: Step) -> list[Frame]:
    pointing = pointing_at(position, step)
    before = Frame(Scene(position, pointing=reasoning(position, step)), step.reason)
    if step.replay:
        # A what-if's reason gives the ending away, so it starts from its cell alone.
        cell = pointing._replace(evidence=0, lines=())
        before = Frame(Scene(position, pointing=cell), step.look)
    replay = (
        Frame(Scene(position, pointing=replaying(position, step, at)), frame.text)
        for at, frame in enumerate(step.replay)
    )
    return [before, *replay, Frame(Scene(step.played(position), pointing=pointing), step.text)]
