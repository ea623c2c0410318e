"""The solver's questions to the engine. They can take long, so each can run in the worker."""

from __future__ import annotations

from typing import NamedTuple

from tents.diagnosis import Diagnosis, why_unsolvable
from tents.grid import Cells
from tents.hinter import next_step, reveal
from tents.puzzle import Position
from tents.search import solutions
from tents.step import Step
from tents.stopping import ShouldStop, never


class Verdict(NamedTuple):
    solutions: tuple[Cells, ...]
    """Up to two of the puzzle's, with those that agree with the user's marks first."""
    agreeing: int
    diagnosis: Diagnosis | None = None
    """Why none agrees."""


def examine(position: Position, should_stop: ShouldStop = never) -> Verdict:
    found = solutions(Position(position.puzzle), should_stop)
    agreeing = [it for it in found if not (position.tents & ~it or position.grass & it)]
    if len(found) > 1 and agreeing != found:
        agreeing = solutions(position, should_stop)
    diagnosis = None if agreeing else why_unsolvable(position, should_stop)
    return Verdict(tuple(dict.fromkeys(agreeing + found))[:2], len(agreeing), diagnosis)


def deduce(
    position: Position, verdict: Verdict, most: int, should_stop: ShouldStop = never
) -> list[Step]:
    """The next steps: fewer than `most` if that solves the puzzle or no more can be deduced."""
    steps: list[Step] = []
    while verdict.agreeing and len(steps) < most and position.tents != verdict.solutions[0]:
        step = next_step(position, should_stop)
        if step is None and verdict.agreeing > 1:
            break
        steps.append(step or reveal(position, verdict.solutions[0]))
        position = steps[-1].played(position)
    return steps
