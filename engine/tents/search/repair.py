"""Local search: give every tree a link, then change one link at a time until no rule is broken.

It finds a solution far sooner than conflict learning where there are many, but it can never show
that there is none. Each step takes a broken rule at random, and makes the cheapest change that
helps it. Where no such change pays, the rule is made dearer to break, which leads out of dead ends.
"""

from __future__ import annotations

from math import inf
from random import Random

from tents.search.links import Links, Way
from tents.search.propagation import Variables, indices

_CLASH_COST = 30
_CLASH_RISE = 9
"""What it costs at first to have two rivals on, and how much more after each dead end there."""
_SHORT_COST = 10
_SHORT_RISE = 6
"""What it costs at first to be one crossing short, and how much more after each dead end there."""
_RIVAL_COST = 2
"""A link with few rivals is the likelier."""
_RULED_OUT_COST = 80
"""A link that no solution has may still be the way out of a dead end, so it is only made dear."""
_RECENCY_COST = 40
"""Divided by the steps since, the cost of going back to a link, or of shifting a boundary again."""
_SHIFT_BONUS = 3
"""What each boundary takes off the cost of a shift. A tent that moves may clash; a shift cannot."""
_PARITY_COST = 25
"""The cost of a shift that gives the unknowns a parity that no solution has."""
_LEAST_HALF_LIFE = 500
_LONG_AGO = -1000
_NEED_WORTH = 10
"""In the first choice of links, the worth of each crossing that a boundary is short of."""


class Crossings:
    """How far each boundary is from its count, and what it costs to change that."""

    def __init__(self, links: Links, broken: list[int]) -> None:
        """Whenever a way falls short, `~way` is added to `broken`."""
        self._broken = broken
        self._stretches = links.stretches
        self._stretch_of = {way: at for at, it in enumerate(links.stretches) for way in it.gains}
        """The stretch of each forward way that the numbers count."""
        self.unknowns = [stretch.likeliest for stretch in links.stretches]
        self._shifted_at = [_LONG_AGO] * len(links.stretches)
        counted, odd = links.parity
        is_wrong = (links.extras(self.unknowns) & counted).bit_count() % 2 != odd
        self._parity_cost = 0 if not counted else -_PARITY_COST if is_wrong else _PARITY_COST
        """What the next change of parity costs."""
        self.links: list[list[int]] = [[] for _ in range(links.way_count)]
        """The links that cross each way."""
        for link, way in enumerate(links.ways):
            self.links[way].append(link)
        self.need = [0] * links.way_count
        """How many more net crossings each way needs. It is negative if there are too many."""
        self.prices = [0] * links.way_count
        """The cost of one more crossing each way. It is negative if one is needed."""
        self._weights = [0] * links.way_count
        for stretch in links.stretches:
            for way, gain in stretch.gains.items():
                self._weights[way] = self._weights[way ^ 1] = _SHORT_COST
                self.cross(way, -stretch.likeliest - gain)

    def cross(self, way: Way, times: int = 1) -> None:
        """Count more crossings one way, and bring the boundary's prices up to date."""
        weights = self._weights
        if weights[way]:
            back, prices = way ^ 1, self.prices
            self.need[way] = need = self.need[way] - times
            self.need[back] = -need
            prices[way] = -weights[way] if need > 0 else weights[back]
            prices[back] = -weights[back] if need < 0 else weights[way]
            if need and (rule := ~way if need > 0 else ~back) not in self._broken:
                self._broken.append(rule)

    def insist(self, way: Way) -> None:
        """Raise the cost of too few links crossing this way, and lower the cost of too many."""
        self._weights[way] += _SHORT_RISE
        self._weights[way ^ 1] = max(1, self._weights[way ^ 1] - _SHORT_RISE)
        self.cross(way, 0)

    def shift_if_cheaper(self, way: Way, than: float, now: int) -> float | None:
        """Change the unknown of a way's stretch so that it needs one fewer, if that costs less.

        Returns the cost of the shift, or `None` if none was made.
        """
        at, backward = self._stretch_of[way & ~1], way & 1
        stretch, prices = self._stretches[at], self.prices
        if self.unknowns[at] == stretch.least + stretch.leeway * backward:
            return None
        length = len(stretch.gains)
        cost = length * (_RECENCY_COST / (now - self._shifted_at[at]) - _SHIFT_BONUS)
        cost += (
            sum([prices[it + backward] for it in stretch.gains]) + length % 2 * self._parity_cost
        )
        if cost >= than:
            return None
        self.unknowns[at] += 1 if backward else -1
        self._shifted_at[at] = now
        self._parity_cost *= -1 if length % 2 else 1
        for it in stretch.gains:
            self.cross(it + backward)
        return cost

    def forget(self) -> None:
        """Take each weight half way back to what it was at first."""
        for way in self._stretch_of:
            for it in way, way ^ 1:
                self._weights[it] = (self._weights[it] + _SHORT_COST) // 2
            self.cross(way, 0)


class Repairer:
    """One link for each tree, with the rules that they break and the cost of each change."""

    def __init__(self, links: Links) -> None:
        self._random = Random(0).random
        self._links = links
        self._steps = 0
        self._choices = links.choices
        self._half_life = max(_LEAST_HALF_LIFE, len(links.choices))
        """Steps after which a rise in cost counts for half."""
        self._clash_costs = [
            dict.fromkeys(indices(rivals & ~group), _CLASH_COST)
            for rivals, group in zip(links.rivals, links.groups, strict=True)
        ]
        """For each link, the cost of having it on with each rival from another tree."""
        self._raised: set[tuple[int, int]] = set()
        self._costs = [_RIVAL_COST * len(rivals) for rivals in self._clash_costs]
        """What each link costs with the links that are on now, apart from its boundary."""
        for link in indices(sum(links.required)):
            self._costs[link] -= _CLASH_COST
        self._clear_costs = self._costs.copy()
        """What each link costs with no rival on."""
        self._not_ruled_out: Variables = (1 << len(links.choices)) - 1
        self._dropped_at = [_LONG_AGO] * len(links.choices)
        self._current = [0] * len(links.choices)
        """For each link, the one that its tree has now."""
        self._broken: list[int] = []
        """Each rule that may be broken: a link that clashes, or `~way` for a way that is short."""
        self._crossings = Crossings(links, self._broken)
        need, ways, costs = self._crossings.need, links.ways, self._costs
        for choices in sorted(dict.fromkeys(links.choices), key=len):
            self._switch_on(min(choices, key=lambda it: costs[it] - _NEED_WORTH * need[ways[it]]))

    def advance(self, steps: int) -> Variables | None:
        """Take this many steps, or stop at a choice of links that breaks no rule and return it."""
        broken, random, current = self._broken, self._random, self._current
        need, costs, clear_costs = self._crossings.need, self._costs, self._clear_costs
        last = self._steps + steps
        while self._steps < last:
            if not broken:
                answer = sum(1 << link for link in set(current))
                answer |= self._links.extras(self._crossings.unknowns)
                self._shake()
                return answer
            at = int(random() * len(broken))
            rule = broken[at]
            if rule < 0 and need[~rule] > 0:
                self._mend_shortage(~rule)
            elif rule >= 0 and current[rule] == rule and costs[rule] > clear_costs[rule]:
                self._separate(rule)
            else:
                broken[at] = broken[-1]
                broken.pop()
        return None

    def avoid(self, ruled_out: Variables) -> None:
        """Steer away from links that are known to be in no solution."""
        for link in indices(ruled_out & self._not_ruled_out):
            self._costs[link] += _RULED_OUT_COST
            self._clear_costs[link] += _RULED_OUT_COST
        self._not_ruled_out &= ~ruled_out

    def _mend_shortage(self, way: Way) -> None:
        """Mend a way that too few links cross, by moving a link or changing a stretch's unknown."""
        current, crossings = self._current, self._crossings
        candidates = crossings.links[way].copy()
        for link in crossings.links[way ^ 1]:
            if current[link] == link:
                candidates += self._choices[link]
        best, cost = self._cheapest(candidates)
        if (shift_cost := crossings.shift_if_cheaper(way, cost, self._steps)) is None:
            self._move_to(best)
        else:
            cost = shift_cost
        if cost >= 0:
            crossings.insist(way)

    def _separate(self, link: int) -> None:
        """Move a link that clashes, or one of those that it clashes with."""
        current, choices = self._current, self._choices
        rivals = [rival for rival in self._clash_costs[link] if current[rival] == rival]
        candidates = [*choices[link]]
        for rival in rivals:
            candidates += choices[rival]
        best, cost = self._cheapest(candidates)
        self._move_to(best)
        if cost >= 0:
            for rival in rivals:
                self._reprice(link, rival, _CLASH_RISE)

    def _cheapest(self, candidates: list[int]) -> tuple[int | None, float]:
        """Count a step, and return the best of these links to switch on, with its cost."""
        self._steps = now = self._steps + 1
        if now % self._half_life == 0:
            self._forget()
        current, costs, dropped_at = self._current, self._costs, self._dropped_at
        ways, prices = self._links.ways, self._crossings.prices
        best, least = None, inf
        for link in candidates:
            old = current[link]
            if link != old:
                cost: float = costs[link] + prices[ways[link]] - costs[old] + prices[ways[old] ^ 1]
                if cost < least:
                    cost += _RECENCY_COST / (now - dropped_at[link])
                    if cost < least:
                        best, least = link, cost
        return best, least

    def _shake(self) -> None:
        """Leave an answer by moving one tree's tent, so as to find another near it."""
        choices = self._choices[int(self._random() * len(self._choices))]
        self._move_to(self._cheapest([*choices])[0])

    def _move_to(self, link: int | None) -> None:
        """Switch a link on in place of the one that its tree has now."""
        if link is not None:
            old, costs = self._current[link], self._costs
            self._dropped_at[old] = self._steps
            for rival, cost in self._clash_costs[old].items():
                costs[rival] -= cost
            self._crossings.cross(self._links.ways[old] ^ 1)
            self._switch_on(link)

    def _switch_on(self, link: int) -> None:
        costs, current = self._costs, self._current
        for choice in self._choices[link]:
            current[choice] = link
        for rival, cost in self._clash_costs[link].items():
            costs[rival] += cost
        if costs[link] > self._clear_costs[link] and link not in self._broken:
            self._broken.append(link)
        self._crossings.cross(self._links.ways[link])

    def _reprice(self, first: int, second: int, change: int) -> None:
        """Change the cost of having two rivals on together."""
        self._raised.add((first, second) if first < second else (second, first))
        for link, rival in (first, second), (second, first):
            self._clash_costs[link][rival] += change
            if self._current[link] == link:
                self._costs[rival] += change

    def _forget(self) -> None:
        """Take each cost half way back to what it was at first."""
        self._crossings.forget()
        raised, self._raised = self._raised, set()
        for first, second in raised:
            if rise := self._clash_costs[first][second] - _CLASH_COST:
                self._reprice(first, second, -rise // 2)
