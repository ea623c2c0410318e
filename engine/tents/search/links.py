"""A position as counting rules over links. A link joins a tree to a spot for its tent."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from tents.grid import Cells, each
from tents.puzzle import Numbers, Position
from tents.search.learning import Learner
from tents.search.totals import crossings
from tents.stopping import ShouldStop


def tent_sets(position: Position, should_stop: ShouldStop) -> Iterator[Cells]:
    """Each solution that agrees with the marks, once, however many ways it can be paired."""
    puzzle, tents, _ = position
    grid = puzzle.grid
    stride = grid.stride
    spots = (position.open | tents) & ~grid.around(tents)
    links = [
        (tree.bit_length() - 1, spot.bit_length() - 1)
        for tree in each(puzzle.trees)
        for spot in each(grid.beside(tree) & spots)
    ]
    learner = Learner(len(links))
    leaving: dict[int, int] = defaultdict(int)
    reaching: dict[int, int] = defaultdict(int)
    for variable, (tree, spot) in enumerate(links):
        leaving[tree] |= 1 << variable
        reaching[spot] |= 1 << variable
    block = [row + column for row in (-stride, 0, stride) for column in (-1, 0, 1)]
    for variable, (tree, spot) in enumerate(links):
        rivals = leaving[tree] | sum(reaching.get(spot + offset, 0) for offset in block)
        learner.exclude(variable, rivals ^ 1 << variable)
    for cell in each(puzzle.trees):
        learner.at_least(1, leaving[cell.bit_length() - 1])
    for cell in each(tents):
        learner.at_least(1, reaching[cell.bit_length() - 1])
    by_row = [(tree // stride, spot // stride) for tree, spot in links]
    by_column = [(tree % stride, spot % stride) for tree, spot in links]
    _count(learner, by_row, puzzle.rows, crossings(puzzle.trees, grid.rows, puzzle.rows))
    _count(
        learner, by_column, puzzle.columns, crossings(puzzle.trees, grid.columns, puzzle.columns)
    )

    while (used := learner.solve(should_stop)) is not None:
        found = [links[link.bit_length() - 1][1] for link in each(used)]
        yield sum(1 << spot for spot in found)
        # Every solution has as many tents, so a different one has a tent somewhere else.
        learner.at_least(1, (1 << len(links)) - 1 - sum(reaching[spot] for spot in found))


def _count(
    learner: Learner, links: list[tuple[int, int]], numbers: Numbers, net: list[int | None]
) -> None:
    """Add the numbers of one axis, given the lines that each link starts and ends in."""
    forward, backward, ending = ([0] * len(net) for _ in range(3))
    for variable, (start, end) in enumerate(links):
        ending[end] |= 1 << variable
        if end > start:
            forward[end] |= 1 << variable
        elif end < start:
            backward[start] |= 1 << variable

    def exactly(count: int, facts: int) -> None:
        learner.at_most(count, facts)
        learner.at_least(count, facts)

    for at, crossing in enumerate(net):
        if crossing is not None:
            exactly(
                crossing + backward[at].bit_count(), forward[at] | learner.opposite(backward[at])
            )
    for at, number in enumerate(numbers):
        if number is not None and net[at] is None:
            exactly(number, ending[at])
