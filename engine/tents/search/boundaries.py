"""The numbers, restated as counts of the links that cross each boundary between two lines.

The trees before a boundary outnumber the tents there by as many as send their tent forward across
it, less those that send theirs back. Each link crosses just one boundary, so these rules are
shorter than the lines' own, and much better to learn from.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from tents.grid import Cells, each
from tents.puzzle import Numbers
from tents.search.propagation import Propagator, Variables
from tents.techniques import Board


class Boundary(NamedTuple):
    forward: Variables
    backward: Variables
    gain: int
    """How much greater the net crossing is here than at the start of the stretch."""


class Stretch:
    """The boundaries from one missing number, or an edge of the board, to the next.

    The net crossing at the first of them fixes all the others. Nothing crosses an edge; elsewhere
    it is an unknown: `least`, plus however many of `leeway` extra variables are on.
    """

    def __init__(self, boundaries: list[Boundary], expected: float) -> None:
        """`expected` is the sum of their net crossings if each tree picks a link at random."""
        self.boundaries = boundaries
        self.least = max(-backward.bit_count() - gain for _, backward, gain in boundaries)
        most = min(forward.bit_count() - gain for forward, _, gain in boundaries)
        self.leeway = max(0, most - self.least)
        best_fit = round((expected - sum(gain for _, _, gain in boundaries)) / len(boundaries))
        self.likeliest = max(self.least, min(most, best_fit))

    def impose(self, state: Propagator, first_extra: int) -> None:
        """Add the rules."""
        extras = (1 << self.leeway) - 1 << first_extra
        # The extras come on in order, so that each value of the unknown has one spelling.
        for lower, higher in pairwise(each(extras)):
            state.at_most(1, state.opposite(lower) | higher)
        for forward, backward, gain in self.boundaries:
            # To subtract the variables that are on, add those that are off.
            subtracted = backward | extras
            facts = forward | state.opposite(subtracted)
            count = self.least + gain + subtracted.bit_count()
            state.at_most(count, facts)
            state.at_least(count, facts)


def stretches(
    board: Board, lines: tuple[Cells, ...], numbers: Numbers, links: Iterable[tuple[int, int, int]]
) -> list[Stretch]:
    """The stretches of one axis, given each link's two lines and how many links its tree has."""
    forward, backward = [0] * (len(lines) + 1), [0] * (len(lines) + 1)
    expected = [0.0] * (len(lines) + 1)
    for variable, (start, end, choices) in enumerate(links):
        if end > start:
            forward[end] |= 1 << variable
            expected[end] += 1 / choices
        elif end < start:
            backward[start] |= 1 << variable
            expected[start] -= 1 / choices
    # A tent that has its tree is out of the search, and comes off its line's number.
    counted = board.waiting | board.tents ^ board.loose
    runs, sums = [[Boundary(0, 0, 0)]], [0.0]
    for after, (line, number) in enumerate(zip(lines, numbers, strict=True), 1):
        if number is None:
            runs.append([])
            sums.append(0.0)
        gain = 0 if number is None else runs[-1][-1].gain + (line & counted).bit_count() - number
        runs[-1].append(Boundary(forward[after], backward[after], gain))
        sums[-1] += expected[after]
    return [Stretch(run, total) for run, total in zip(runs, sums, strict=True) if len(run) > 1]
