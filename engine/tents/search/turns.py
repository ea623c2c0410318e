"""Conflict learning and local search, taking turns on what deduction leaves open.

Either may find a solution. Only the learner says that there are no more, so the result is exact.
Turns are counted in steps, not timed, so every machine finds the same solutions.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count, repeat

from tents.grid import Cells
from tents.search.learning import Learner
from tents.search.links import Links
from tents.search.propagation import Conflict, Variables
from tents.search.repair import Repairer
from tents.stopping import ShouldStop, Stopped
from tents.techniques import Board

Turn = Callable[[], Variables | None]
"""A short piece of search, which may end with an answer."""

_REPAIRS_A_TURN = 6
"""About as much work as one step of the learner."""
_MANY_LINKS = 260
"""With fewer than this, the learner is usually the quicker."""
_LONG_START = 1000
_SHORT_START = 30
"""The learner's turns before any repair. The short start refutes most mistyped puzzles."""
_NEARBY_TURNS = 8
"""The turns of repair that look for another solution close to the last."""
_LEARNER_RISE = 30
"""The turns that the learner gains with each round, until it has as many as repair."""
_CLOSING_IN = 0.99
"""The learner goes again if its turns cut its uncertain variables to less than this share."""


def tent_sets(board: Board, should_stop: ShouldStop) -> Iterator[Cells]:
    """Yield each way to finish a settled board once, however many ways its tents can be paired."""
    links = Links(board)
    found: set[Cells] = set()
    with suppress(Conflict):
        schedule = _Schedule(links)
        turns = schedule.for_first()
        while not should_stop():
            if (on := next(turns)()) is None:
                continue
            tents = links.tents(on)
            # Repair only favours the tents that are already there, and can repeat itself.
            if not board.loose & ~tents and tents not in found:
                found.add(tents)
                yield board.tents | tents
                turns = schedule.for_another(on)
        raise Stopped


class _Schedule:
    """Decides which search has the next turn."""

    def __init__(self, links: Links) -> None:
        self._links = links
        self._size = len(links.choices)
        self._learner = Learner(*links.rules())
        self._repairer: Repairer | None = None
        """Made at its first turn, which most puzzles never reach."""
        self._answers: list[Variables] = []
        """The answers that the learner has yet to be told to avoid."""

    def for_first(self) -> Iterator[Turn]:
        """Yield the turns that look for a first answer."""
        start = _LONG_START if self._size < _MANY_LINKS else _SHORT_START
        yield from repeat(self._learner.advance, start)
        yield from self._rounds()

    def for_another(self, answer: Variables) -> Iterator[Turn]:
        """Yield the turns that look for an answer with other tents than this one and all before."""
        links = self._links
        self._answers.append(answer)
        yield partial(links.swapped, answer)
        while self._answers:
            # Every solution has as many tents, so a different one has a tent somewhere else.
            self._learner.demand(links.elsewhere(links.tents(self._answers.pop())), near=answer)
        if self._repairer:
            yield from repeat(self._repair, _NEARBY_TURNS)
        yield from repeat(self._learner.advance, _LONG_START)
        yield from self._rounds()

    def _rounds(self) -> Iterator[Turn]:
        """Yield turns of repair and learning for ever. Learning gets more as repair fails."""
        learner, turns = self._learner, self._size // _REPAIRS_A_TURN + 1
        for number in count(1):
            yield from repeat(self._repair, turns)
            is_closing_in = True
            while is_closing_in:
                before = learner.uncertain
                yield from repeat(learner.advance, min(turns, number * _LEARNER_RISE))
                is_closing_in = learner.uncertain < before * _CLOSING_IN

    def _repair(self) -> Variables | None:
        self._repairer = self._repairer or Repairer(self._links)
        self._repairer.avoid(self._learner.ruled_out)
        return self._repairer.advance(_REPAIRS_A_TURN)
