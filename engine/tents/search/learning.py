"""Conflict learning: guess, propagate, and turn each dead end into a rule that avoids it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from tents.search.propagation import Conflict, Facts, Moment, Propagator, Variables

_RESTART_UNIT = 64
"""Conflicts in the shortest run between restarts."""
_HALF_LIFE = 15
"""Conflicts after which a variable's activity counts for half."""
_FRACTION_DIGITS = 3
"""How many halvings it takes to forget a conflict."""
_MOST_NOGOODS = 2000
"""Past this many, a restart drops the longer half. That bounds memory, and a step's time."""


class Learner:
    """A complete search, one step at a time: it finds an answer or proves that there is none."""

    def __init__(self, state: Propagator, favourites: Variables) -> None:
        self._state = state
        self._activity: list[Variables] = []
        """How often each variable was in a conflict lately: one set for each binary digit."""
        self._favourites = favourites
        """The variables to try on: those of the attempt that came nearest to an answer."""
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._fewest_undecided = 2 * self._state.size
        self._conflicts = 0
        self._restarts = _restart_points()
        self._restart_at = next(self._restarts)

    @property
    def uncertain(self) -> int:
        """How many variables are undecided when no guess stands."""
        return self._before_guessing().undecided.bit_count() // 2

    @property
    def ruled_out(self) -> Variables:
        """The variables that are off in every answer still to be found."""
        return self._before_guessing().true >> self._state.size

    def _before_guessing(self) -> Moment | Propagator:
        return self._state.guesses[0] if self._state.guesses else self._state

    def advance(self) -> Variables | None:
        """Make one guess or learn from one conflict, or return the variables on in an answer.

        Raises `Conflict` if there is no answer.
        """
        state = self._state
        try:
            state.propagate()
        except Conflict as conflict:
            if not state.guesses:
                raise
            self._remember_if_near()
            self._learn(conflict.args[0])
            self._conflicts += 1
            if self._conflicts % _HALF_LIFE == 0:
                del self._activity[0]
            return None
        if not state.undecided:
            return state.true & state.variables
        if self._conflicts >= self._restart_at:
            self._restart_at = next(self._restarts)
            state.go_back(0)
            if len(state.nogoods) > _MOST_NOGOODS:
                state.keep_shortest_nogoods(_MOST_NOGOODS // 2)
        state.guess(self._next_guess())
        return None

    def demand(self, facts: Facts, near: Variables) -> None:
        """Require one of these facts from now on, and look first near an earlier answer."""
        self._state.go_back(0)
        self._state.at_least(1, facts)
        self._favourites = near
        self._start_afresh()

    def _next_guess(self) -> Facts:
        """Choose one of the most active variables, and set its group as in the nearest attempt."""
        state = self._state
        candidates = state.undecided & state.variables
        for digit in reversed(self._activity):
            candidates = candidates & digit or candidates
        if liked := candidates & self._favourites:
            return liked & -liked
        variable = candidates & -candidates
        if group := state.groups[variable.bit_length() - 1]:
            liked = group & self._favourites & state.undecided
            return liked & -liked or variable
        return variable << state.size

    def _remember_if_near(self) -> None:
        """Keep the attempt that just failed as the favourite, if it came nearest to an answer.

        The bar drops with each miss, so that one lucky attempt is not followed for ever.
        """
        _, true, undecided = self._state.guesses[-1]
        if undecided.bit_count() <= self._fewest_undecided:
            self._fewest_undecided = undecided.bit_count()
            self._favourites = self._favourites & undecided | true & self._state.variables
        else:
            self._fewest_undecided += 4

    def _learn(self, conflict: Facts) -> None:
        """Trace a conflict back to one fact since the last guess, and go back to deny that fact."""
        state = self._state
        recent = state.true ^ state.guesses[-1].true
        involved = conflict
        for facts, reason in reversed(state.trail):
            if facts & conflict:
                if (conflict & recent).bit_count() == 1:
                    break
                conflict = conflict & ~facts | reason
                involved |= reason
        self._raise_activity((involved | involved >> state.size) & state.variables)
        culprit = conflict & recent
        causes = self._shortened(conflict ^ culprit)
        depth = len(state.guesses) - 1
        while depth and not (latest := causes & ~state.guesses[depth - 1].true):
            depth -= 1
        state.go_back(depth)
        if causes:
            state.forbid(causes | culprit, culprit | latest & -latest)
        state.deny(culprit, causes)

    def _shortened(self, causes: Facts) -> Facts:
        """Return these facts, less any that need no guess or that follow from the others."""
        state = self._state
        first, last = state.guesses[0], state.guesses[-1]
        causes &= ~first.true
        unexplained = state.true ^ (first.true | causes)
        for facts, reason in state.trail[first.trail_length : last.trail_length]:
            if not reason & unexplained and reason != facts:
                unexplained &= ~facts
                causes &= ~facts
        return causes

    def _raise_activity(self, carry: Variables) -> None:
        """Add one to the activity of each of these variables at once, digit by digit."""
        digits = self._activity
        digits += [0] * (_FRACTION_DIGITS - len(digits))
        for place in range(_FRACTION_DIGITS, len(digits)):
            digits[place], carry = digits[place] ^ carry, digits[place] & carry
        if carry:
            digits.append(carry)


def _restart_points() -> Iterator[int]:
    """Yield the conflict counts to restart at: runs of 1, 1, 2, 1, 1, 2, 4… units (Luby)."""
    conflicts = 0
    for cycle in count(1):
        for power in range((cycle & -cycle).bit_length()):
            conflicts += _RESTART_UNIT << power
            yield conflicts
