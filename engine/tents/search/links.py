"""What deduction leaves open, as a choice of links. A link joins a tree to a spot for its tent."""

from __future__ import annotations

from collections.abc import Iterable

from tents.grid import Cells
from tents.search.boundaries import stretches
from tents.search.propagation import Propagator, Variables, indices
from tents.techniques import Board


class Links:
    """One variable for each link of a settled board. Cells here are places of bits, not sets."""

    def __init__(self, board: Board) -> None:
        grid, _, rows, columns = board.puzzle
        stride = grid.stride
        free = set(indices(board.open | board.loose))
        self._spots: list[int] = []
        self.choices: list[range] = []
        """For each link, those of its tree. Exactly one of them is on."""
        self.groups: list[Variables] = []
        """The same, as sets."""
        trees: list[int] = []
        for tree in reversed(indices(board.waiting)):
            spots = [it for it in (tree - stride, tree - 1, tree + 1, tree + stride) if it in free]
            first, count = len(trees), len(spots)
            trees += [tree] * count
            self._spots += spots
            self.choices += [range(first, first + count)] * count
            self.groups += [(1 << count) - 1 << first] * count
        self._every = (1 << len(trees)) - 1
        # The spare row at the end also serves the negative places above the board.
        self._reaching = reaching = [0] * ((grid.height + 1) * stride + 1)
        for link, spot in enumerate(self._spots):
            reaching[spot] |= 1 << link
        # The links that reach each cell or those to its left and right.
        wide = [
            a | b | c for a, b, c in zip([0, *reaching], reaching, [*reaching[1:], 0], strict=False)
        ]
        self.rivals = [
            (group | wide[spot - stride] | wide[spot] | wide[spot + stride]) ^ 1 << link
            for link, (spot, group) in enumerate(zip(self._spots, self.groups, strict=True))
        ]
        """For each link, those that cannot be on with it."""
        self.required = [reaching[tent] for tent in indices(board.loose)]
        """For each tent that has no tree yet, its links. One of them must be on."""
        ends = list(zip(trees, self._spots, map(len, self.choices), strict=True))
        self.stretches = [
            *stretches(board, grid.rows, rows, ((a // stride, b // stride, n) for a, b, n in ends)),
            *stretches(
                board, grid.columns, columns, ((a % stride, b % stride, n) for a, b, n in ends)
            ),
        ]
        self._tree_count = board.waiting.bit_count()
        counted = (way for it in self.stretches for ways in it.boundaries for way in ways[:2])
        self.all_counted = sum(counted) == self._every
        """Whether every link crosses a boundary of some stretch."""

    def tents(self, on: Variables) -> Cells:
        return sum(1 << self._spots[link] for link in indices(on & self._every))

    def elsewhere(self, tents: Cells) -> Variables:
        """The links that lead to none of these tents."""
        return self._every - sum(self._reaching[tent] for tent in indices(tents))

    def rules(self) -> tuple[Propagator, Variables]:
        """The rules over these variables and some extra ones, and which are likely to be on."""
        first_extra = len(self.choices)
        state = Propagator(first_extra + sum(stretch.leeway for stretch in self.stretches))
        state.rivals[:first_extra] = self.rivals
        state.groups[:first_extra] = self.groups
        for links in self.required:
            state.at_least(1, links)
        for stretch in self.stretches:
            stretch.impose(state, first_extra)
            first_extra += stretch.leeway
        if self.all_counted:
            state.parity = self._parity()
        return state, self.extras(stretch.likeliest for stretch in self.stretches)

    def _parity(self) -> tuple[Variables, int]:
        """Each link crosses one boundary, so the net crossings have the parity of the trees.

        Learning could never find this out, and would try every way to meet unknowns that break it.
        """
        total, unknowns = self._tree_count, []
        for stretch in self.stretches:
            total += sum(stretch.least + gain for _, _, gain in stretch.boundaries)
            unknowns.append(stretch.least + stretch.leeway * (len(stretch.boundaries) % 2))
        return self.extras(unknowns), total % 2

    def extras(self, unknowns: Iterable[int]) -> Variables:
        """The extra variables that give the stretches' unknowns these values."""
        on, first_extra = 0, len(self.choices)
        for stretch, unknown in zip(self.stretches, unknowns, strict=True):
            on |= (1 << unknown - stretch.least) - 1 << first_extra
            first_extra += stretch.leeway
        return on
