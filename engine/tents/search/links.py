"""What deduction leaves open, as a choice of links. A link joins a tree to a spot for its tent."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from tents.grid import Cells
from tents.search.boundaries import stretches
from tents.search.learning import Learner
from tents.search.propagation import Conflict, Propagator, Variables, indices
from tents.stopping import ShouldStop
from tents.techniques import Board


def tent_sets(board: Board, should_stop: ShouldStop) -> Iterator[Cells]:
    """Each way to finish a settled board, once, however many ways its tents can be paired."""
    links = _Links(board)
    with suppress(Conflict):
        state, likely = links.rules()
        learner = Learner(state, likely)
        while True:
            spots = links.spots(learner.answer(should_stop))
            yield board.tents | sum(1 << spot for spot in spots)
            # Every solution has as many tents, so a different one has a tent somewhere else.
            state.at_least(1, links.every - sum(links.reaching[spot] for spot in spots))


class _Links:
    """One variable for each link. Cells here are places of bits, not sets."""

    def __init__(self, board: Board) -> None:
        self._board = board
        stride = board.grid.stride
        spots = set(indices(board.open | board.loose))
        self._links = [
            (tree, spot)
            for tree in reversed(indices(board.waiting))
            for spot in (tree - stride, tree - 1, tree + 1, tree + stride)
            if spot in spots
        ]
        self.every = (1 << len(self._links)) - 1
        self.leaving: dict[int, Variables] = defaultdict(int)
        # The spare row at the end also serves the negative places above the board.
        self.reaching = [0] * ((board.grid.height + 1) * stride + 1)
        for variable, (tree, spot) in enumerate(self._links):
            self.leaving[tree] |= 1 << variable
            self.reaching[spot] |= 1 << variable

    def spots(self, on: Variables) -> list[int]:
        return [self._links[variable][1] for variable in indices(on & self.every)]

    def rules(self) -> tuple[Propagator, Variables]:
        """The rules over these variables and some extra ones, and which are likely to be on."""
        board, links, reaching = self._board, self._links, self.reaching
        grid, _, rows, columns = board.puzzle
        stride = grid.stride
        counts = [
            *stretches(board, grid.rows, rows, ((a // stride, b // stride) for a, b in links)),
            *stretches(board, grid.columns, columns, ((a % stride, b % stride) for a, b in links)),
        ]
        state = Propagator(len(links) + sum(stretch.leeway for stretch in counts))
        for variable, (tree, spot) in enumerate(links):
            rivals = state.groups[variable] = self.leaving[tree]
            for middle in (spot - stride, spot, spot + stride):
                rivals |= reaching[middle - 1] | reaching[middle] | reaching[middle + 1]
            state.rivals[variable] = rivals ^ 1 << variable
        for tent in indices(board.loose):
            state.at_least(1, reaching[tent])
        first_extra, likely = len(links), 0
        for stretch in counts:
            likely |= stretch.impose(state, first_extra)
            first_extra += stretch.leeway
        return state, likely
