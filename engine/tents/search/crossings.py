"""For the local search: how far each boundary is from its count, and what it costs to change that.

A way is a boundary and a direction across it. The two ways of a boundary differ in their last bit,
so `way ^ 1` is the opposite one.
"""

from __future__ import annotations

from tents.search.links import Links
from tents.search.propagation import indices

_FREE = 0
"""The way of the links that no number counts."""
_WEIGHT = 10
_WEIGHT_RISE = 6
"""What it costs at first to be one crossing short, and how much more after each dead end there."""
_PATIENCE = 1
"""Dead ends for each of its boundaries, all one way, after which a stretch's unknown gives way."""


class Crossings:
    def __init__(self, links: Links, broken: list[int]) -> None:
        """Whenever a way falls short, `~way` is added to `broken`."""
        self._broken = broken
        self._all_counted = links.all_counted
        self._stretches = links.stretches
        self.ways = [_FREE] * len(links.choices)
        """The way that each link crosses."""
        self.links: list[list[int]] = [[], []]
        """The links of each way."""
        self.need = [0, 0]
        """How many more net crossings each way needs; negative if it has too many."""
        self._stretch_of = [-1, -1]
        self._forward_ways: list[range] = []
        for at, stretch in enumerate(links.stretches):
            start = len(self.need)
            for forward, backward, gain in stretch.boundaries:
                self.links += indices(forward), indices(backward)
                self.need += stretch.likeliest + gain, -stretch.likeliest - gain
                self._stretch_of += at, at
            self._forward_ways.append(range(start, len(self.need), 2))
        for way, crossing in enumerate(self.links):
            for link in crossing:
                self.ways[link] = way
        self.unknowns = [stretch.likeliest for stretch in links.stretches]
        self._pulls = [0] * len(links.stretches)
        """The dead ends that asked for a greater unknown, less those that asked for a smaller."""
        self._weights = [0, 0] + [_WEIGHT] * (len(self.need) - 2)
        self.prices = [0] * len(self.need)
        """The cost of one more crossing each way; negative if it is needed."""
        for way in range(2, len(self.need), 2):
            self.cross(way, 0)

    def cross(self, way: int, times: int = 1) -> None:
        if way > 1:
            back, weights, prices = way ^ 1, self._weights, self.prices
            self.need[way] = need = self.need[way] - times
            self.need[back] = -need
            prices[way] = -weights[way] if need > 0 else weights[back]
            prices[back] = -weights[back] if need < 0 else weights[way]
            if need and (rule := ~way if need > 0 else ~back) not in self._broken:
                self._broken.append(rule)

    def insist(self, way: int) -> None:
        """After a dead end: being short this way costs more, and having too many costs less."""
        weights = self._weights
        weights[way] += _WEIGHT_RISE
        weights[way ^ 1] = max(1, weights[way ^ 1] - _WEIGHT_RISE)
        self.cross(way, 0)
        at, change = self._stretch_of[way], 1 if way & 1 else -1
        self._pulls[at] += change
        if self._resistance(at, change) < 0 and self._may_shift(at, change):
            self._shift(at, change)
            self.keep_parity(but=(at, -change))

    def keep_parity(self, but: tuple[int, int] | None = None) -> None:
        """Shift one more unknown if the needs add up to an odd number, by any shift `but` one.

        A move changes two boundaries by one each, so an odd sum could never reach zero.
        """
        if sum(self.need[::2]) % 2 and self._all_counted:
            shifts = [
                (at, change)
                for at, ways in enumerate(self._forward_ways)
                for change in (1, -1)
                if (at, change) != but and len(ways) % 2 and self._may_shift(at, change)
            ]
            if shifts:
                self._shift(*min(shifts, key=lambda shift: self._resistance(*shift)))

    def forget(self) -> None:
        """Take each weight half way back to what it was at first."""
        self._weights[2:] = [(weight + _WEIGHT) // 2 for weight in self._weights[2:]]
        for way in range(2, len(self.need), 2):
            self.cross(way, 0)

    def _resistance(self, at: int, change: int) -> float:
        return _PATIENCE * len(self._forward_ways[at]) - self._pulls[at] * change

    def _may_shift(self, at: int, change: int) -> bool:
        stretch = self._stretches[at]
        return 0 <= self.unknowns[at] + change - stretch.least <= stretch.leeway

    def _shift(self, at: int, change: int) -> None:
        self.unknowns[at] += change
        self._pulls[at] = 0
        for way in self._forward_ways[at]:
            self.cross(way, -change)
