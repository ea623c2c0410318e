"""Local search: give every tree a link, then change one link at a time until no rule is broken.

It finds a solution far sooner than conflict learning where there are many, but it can never show
that there is none. Each step takes a broken rule at random, and makes the cheapest change that
helps it. Where no such change pays, the rule is made dearer to break, which leads out of dead ends.
"""

from __future__ import annotations

from random import Random

from tents.search.crossings import Crossings
from tents.search.links import Links
from tents.search.propagation import Variables, indices

_CLASH_COST = 30
_CLASH_RISE = 9
"""What it costs at first to have two rivals on, and how much more after each dead end there."""
_RIVAL_COST = 2
"""A link with few rivals is the likelier."""
_RECENCY_COST = 40
"""Divided by the steps since a link was dropped, the cost of going back to it."""
_HALF_LIFE = 500
"""Steps after which a rise in cost counts for half."""
_NEED_WORTH = 15
"""In the first choice of links, the worth of each crossing that a boundary is short of."""


class Repairer:
    def __init__(self, links: Links) -> None:
        self._random = Random(0).random
        self._links = links
        self._steps = 0
        self._choices = links.choices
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
        self._dropped_at = [-_HALF_LIFE] * len(links.choices)
        self._current = [0] * len(links.choices)
        """For each link, the one that its tree has now."""
        self._broken: list[int] = []
        """Each rule that may be broken: a link that clashes, or `~way` for a way that is short."""
        self._crossings = crossings = Crossings(links, self._broken)
        need, ways, costs = crossings.need, crossings.ways, self._costs
        for choices in sorted(dict.fromkeys(links.choices), key=len):
            link = min(choices, key=lambda it: costs[it] - _NEED_WORTH * need[ways[it]])
            self._switch_on(link)
        crossings.keep_parity()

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
                self._supply(~rule)
            elif rule >= 0 and current[rule] == rule and costs[rule] > clear_costs[rule]:
                self._separate(rule)
            else:
                broken[at] = broken[-1]
                broken.pop()
        return None

    def _supply(self, way: int) -> None:
        """Have one more link cross a boundary this way, or one fewer the other way."""
        current, crossings = self._current, self._crossings
        candidates = crossings.links[way].copy()
        for link in crossings.links[way ^ 1]:
            if current[link] == link:
                candidates += self._choices[link]
        if self._move(candidates) >= 0:
            crossings.insist(way)

    def _separate(self, link: int) -> None:
        """Move a link that clashes, or one of those that it clashes with."""
        current, choices, clash_costs = self._current, self._choices, self._clash_costs
        rivals = [rival for rival in clash_costs[link] if current[rival] == rival]
        candidates = [*choices[link]]
        for rival in rivals:
            candidates += choices[rival]
        if self._move(candidates) >= 0:
            for rival in rivals:
                self._reprice(link, rival, _CLASH_RISE)

    def _move(self, candidates: list[int]) -> float:
        """Switch on the cheapest of these links that is off, and return the change in cost."""
        current, costs, dropped_at = self._current, self._costs, self._dropped_at
        ways, prices = self._crossings.ways, self._crossings.prices
        self._steps = now = self._steps + 1
        if now % _HALF_LIFE == 0:
            self._forget()
        best, least = -1, 1e9
        for link in candidates:
            old = current[link]
            if link == old:
                continue
            change: float = costs[link] + prices[ways[link]] - costs[old] + prices[ways[old] ^ 1]
            if change < least:
                change += _RECENCY_COST / (now - dropped_at[link])
                if change < least:
                    best, least = link, change
        if best >= 0:
            self._switch_off(current[best])
            self._switch_on(best)
        return least

    def _shake(self) -> None:
        """Leave an answer by moving a tree's tent, so as to find another near it."""
        self._move([*self._choices[int(self._random() * len(self._choices))]])

    def _switch_on(self, link: int) -> None:
        costs, current = self._costs, self._current
        for choice in self._choices[link]:
            current[choice] = link
        for rival, cost in self._clash_costs[link].items():
            costs[rival] += cost
        if costs[link] > self._clear_costs[link] and link not in self._broken:
            self._broken.append(link)
        self._crossings.cross(self._crossings.ways[link])

    def _switch_off(self, link: int) -> None:
        costs = self._costs
        self._dropped_at[link] = self._steps
        for rival, cost in self._clash_costs[link].items():
            costs[rival] -= cost
        self._crossings.cross(self._crossings.ways[link] ^ 1)

    def _reprice(self, first: int, second: int, change: int) -> None:
        self._raised.add((first, second) if first < second else (second, first))
        for link, rival in (first, second), (second, first):
            self._clash_costs[link][rival] += change
            if self._current[link] == link:
                self._costs[rival] += change

    def _forget(self) -> None:
        self._crossings.forget()
        raised, self._raised = self._raised, set()
        for first, second in raised:
            if rise := self._clash_costs[first][second] - _CLASH_COST:
                self._reprice(first, second, -rise // 2)
