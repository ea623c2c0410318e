"""A small conflict-learning solver for rules of the form "at most so many of these hold".

It knows nothing of Tents. A set of facts is one integer: with n variables, bit v says that
variable v is on, and bit n + v that it is off. So a count is one `bit_count`, everything that
a rule forces shares one reason, and going back is restoring two integers.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from tents.grid import each
from tents.stopping import ShouldStop, Stopped

Facts = int

_RESTART_UNIT = 32
_FADE_EVERY = 8
_KEPT_NOGOODS = 2000


class Learner:
    def __init__(self, size: int) -> None:
        self._size = size
        self._variables = (1 << size) - 1
        self._true: Facts = 0
        self._undecided: Facts = (1 << 2 * size) - 1
        self._unheard: Facts = 0
        """True facts whose consequences are still to be drawn."""
        self._implied: list[Facts] = [0] * (2 * size)
        self._limits: list[list[tuple[Facts, int]]] = [[] for _ in range(2 * size)]
        self._watchers: list[list[list[Facts]]] = [[] for _ in range(2 * size)]
        """Each nogood, as [its facts, the two of them that it watches], under those two."""
        self._nogoods: list[Facts] = []
        self._trail: list[tuple[Facts, Facts]] = []
        """Facts in the order they became true, with their reason. A guess is its own reason."""
        self._guesses: list[tuple[int, Facts, Facts]] = []
        """The trail's length, the true facts and the undecided ones before each guess."""
        self._activity: list[int] = []
        """How often each variable was in a recent conflict: one set for each binary digit."""
        self._last_on = 0
        self._impossible = False

    def opposite(self, facts: Facts) -> Facts:
        return facts >> self._size | (facts & self._variables) << self._size

    def exclude(self, variable: int, others: int) -> None:
        """When this variable is on, the others are off. Each of them must say the same of it."""
        self._implied[variable] |= others << self._size

    def at_most(self, limit: int, facts: Facts) -> None:
        self._go_back(0)
        rule = (facts, limit)
        rest = facts
        while rest:
            index = rest.bit_length() - 1
            rest ^= 1 << index
            self._limits[index].append(rule)
        held = (facts & self._true).bit_count()
        if held > limit:
            self._impossible = True
        elif held == limit:
            self._assert(self.opposite(facts & self._undecided), 0)

    def at_least(self, limit: int, facts: Facts) -> None:
        self.at_most(facts.bit_count() - limit, self.opposite(facts))

    def solve(self, should_stop: ShouldStop) -> int | None:
        """The variables that are on in some answer, or None if there is no answer."""
        if self._impossible:
            return None
        restarts = _luby()
        patience = _RESTART_UNIT
        conflicts = 0
        while True:
            if conflict := self._propagate():
                if not self._guesses:
                    self._impossible = True
                    return None
                if should_stop():
                    raise Stopped
                self._learn(conflict)
                conflicts += 1
                patience -= 1
                if conflicts % _FADE_EVERY == 0:
                    del self._activity[0]
            elif not self._undecided:
                return self._true & self._variables
            elif patience <= 0:
                patience = _RESTART_UNIT * next(restarts)
                self._restart()
            else:
                self._guess()

    def _assert(self, facts: Facts, reason: Facts) -> None:
        self._true |= facts
        self._unheard |= facts
        self._undecided ^= facts | self.opposite(facts)
        self._trail.append((facts, reason))

    def _guess(self) -> None:
        candidates = self._undecided & self._variables
        for digit in reversed(self._activity):
            candidates = candidates & digit or candidates
        liked = candidates & self._last_on
        fact = liked & -liked or (candidates & -candidates) << self._size
        self._guesses.append((len(self._trail), self._true, self._undecided))
        self._assert(fact, fact)

    def _propagate(self) -> Facts:
        """Draw every consequence. Returns true facts that break a rule together, if any do."""
        while self._unheard:
            fact = self._unheard & -self._unheard
            self._unheard ^= fact
            index = fact.bit_length() - 1
            if implied := self._implied[index]:
                if clash := implied >> self._size & self._true:
                    return fact | clash & -clash
                if implied := implied & self._undecided:
                    self._assert(implied, fact)
            for facts, limit in self._limits[index]:
                held = facts & self._true
                room = limit - held.bit_count()
                if room < 0:
                    return held
                if not room and (rest := facts & self._undecided):
                    self._assert(self.opposite(rest), held)
            if self._watchers[index] and (conflict := self._visit_nogoods(fact, index)):
                return conflict
        return 0

    def _visit_nogoods(self, fact: Facts, index: int) -> Facts:
        watchers = self._watchers
        visited = iter(watchers[index])
        watchers[index] = staying = []
        false = self.opposite(self._true)
        for nogood in visited:
            facts, watched = nogood
            if facts & false:
                staying.append(nogood)
                continue
            rest = facts & self._undecided
            if rest & (rest - 1):
                successor = (rest ^ rest & watched).bit_length() - 1
                nogood[1] = watched ^ fact | 1 << successor
                watchers[successor].append(nogood)
                continue
            staying.append(nogood)
            if not rest:
                staying.extend(visited)
                return facts
            self._assert(self.opposite(rest), facts ^ rest)
            false |= rest
        return 0

    def _learn(self, conflict: Facts) -> None:
        """Trace a conflict back to one fact since the last guess, and go back to deny that fact."""
        start, earlier, _ = self._guesses[-1]
        recent = self._true ^ earlier
        involved = conflict
        for facts, reason in reversed(self._trail):
            if facts & conflict:
                if (conflict & recent).bit_count() == 1:
                    break
                conflict = conflict & ~facts | reason
                involved |= reason
        culprit = conflict & recent
        causes = self._shortened(conflict ^ culprit, start)
        self._bump(involved)
        depth = len(self._guesses) - 1
        while depth and not (latest := causes & ~self._guesses[depth - 1][1]):
            depth -= 1
        self._go_back(depth)
        if causes:
            self._nogoods.append(causes | culprit)
            self._watch(causes | culprit, culprit | latest & -latest)
        self._assert(self.opposite(culprit), causes)

    def _shortened(self, causes: Facts, end: int) -> Facts:
        """These facts without those that follow from the others or need no guess."""
        start, certain, _ = self._guesses[0]
        causes &= ~certain
        unexplained = self._true ^ (certain | causes)
        for facts, reason in self._trail[start:end]:
            if not reason & unexplained and reason != facts:
                unexplained &= ~facts
                causes &= ~facts
        return causes

    def _bump(self, facts: Facts) -> None:
        carry = (facts | facts >> self._size) & self._variables
        activity = self._activity
        activity += [0] * (4 - len(activity))
        for place in range(3, len(activity)):
            activity[place], carry = activity[place] ^ carry, activity[place] & carry
        if carry:
            activity.append(carry)

    def _watch(self, facts: Facts, watched: Facts) -> None:
        nogood = [facts, watched]
        for fact in each(watched):
            self._watchers[fact.bit_length() - 1].append(nogood)

    def _go_back(self, depth: int) -> None:
        """Keep only the first `depth` guesses."""
        if depth < len(self._guesses):
            self._last_on = (self._last_on & self._undecided | self._true) & self._variables
            length, self._true, self._undecided = self._guesses[depth]
            self._unheard = 0
            del self._guesses[depth:], self._trail[length:]

    def _restart(self) -> None:
        self._go_back(0)
        if len(self._nogoods) > _KEPT_NOGOODS:
            false = self.opposite(self._true)
            live = (facts & self._undecided for facts in self._nogoods if not facts & false)
            self._nogoods = sorted(live, key=int.bit_count)[: _KEPT_NOGOODS // 2]
            self._watchers = [[] for _ in self._watchers]
            for facts in self._nogoods:
                self._watch(facts, facts & -facts | 1 << facts.bit_length() - 1)


def _luby() -> Iterator[int]:
    """1, 1, 2, 1, 1, 2, 4, …: mostly short runs, yet no length is ever too long to try."""
    for run in count(1):
        yield from (1 << power for power in range((run & -run).bit_length()))
