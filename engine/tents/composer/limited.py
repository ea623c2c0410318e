"""A search that gives up after a fixed amount of work, the same on every machine."""

from __future__ import annotations

from tents.grid import Cells
from tents.puzzle import Position
from tents.search import solutions
from tents.stopping import ShouldStop, Stopped

_MOST_STEPS = 1500


def limited_solutions(position: Position, should_stop: ShouldStop) -> list[Cells] | None:
    """Up to two solutions, or `None` if they take too long to find."""
    if should_stop():
        raise Stopped
    steps = 0

    def past_limit() -> bool:
        nonlocal steps
        steps += 1
        return steps > _MOST_STEPS or should_stop()

    try:
        return solutions(position, past_limit)
    except Stopped:
        if steps <= _MOST_STEPS:
            raise
        return None
