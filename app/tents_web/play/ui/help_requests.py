"""Takes Hint, Nudge, Check and Rewind to the coach, and its answers to the session.

The coach is imported only when asked, as the search and the hinter come with it.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import TypeVar

from tents.step import Hint
from tents.stopping import Stopped
from tents_web.board.marking.history import History
from tents_web.platform.ui.scope import Scope
from tents_web.platform.ui.tasks import TaskRunner
from tents_web.play.feedback import NO_SOLUTION
from tents_web.play.session import Session

T = TypeVar("T")
Command = Callable[[], object]
_THINKING_AHEAD = 0.03
"""The most seconds that a hint which nobody has asked for may keep the page from taking input."""


class HelpRequests:
    """Asks the coach for help, and passes each answer to the session.

    `run` carries out a command on the session, and `draw` shows that the coach is busy.
    """

    def __init__(
        self,
        scope: Scope,
        session: Session,
        techniques: tuple[str, ...],
        run: Callable[[Command], object],
        draw: Command,
    ) -> None:
        self._techniques = techniques
        """Those that a hint may use."""
        self._session, self._run, self._draw = session, run, draw
        self.is_busy = self._has_searched = False
        self._asking = TaskRunner(scope, self._set_busy)
        self._unasked = TaskRunner(scope, lambda is_busy: None)
        self._ahead = TaskRunner(scope, lambda is_busy: None, _THINKING_AHEAD)
        self._think_in = scope.timer(self._think_ahead)
        self._restore_in = scope.timer(self._restore)
        self._think_in(0.7)

    def hint(self, is_nudge: bool = False) -> None:
        from tents_web.help.coaching import find_hint

        take = partial(self._session.hint, is_nudge=is_nudge)
        self._ask(find_hint, self._session.history, take, self._techniques)

    def check(self) -> None:
        from tents_web.help.coaching import find_mistakes

        self._ask(find_mistakes, self._session.history, self._session.check)

    def rewind(self) -> None:
        """Go back to before the first mistake, even if a hint has just taken that back."""
        from tents_web.help.coaching import last_right_marks

        session, history = self._session, self._session.history
        with_mistake = history.undone() if session.feedback.step else history
        self._ask(
            last_right_marks, with_mistake, lambda asked_of, marks: session.rewind(history, marks)
        )

    def cancel(self) -> None:
        self._asking.cancel()

    def board_changed(self) -> None:
        """Drop the question being asked, and have the next hint ready. Hints come in runs."""
        self.cancel()
        self._ahead.cancel()
        self._think_in(0.05 if self._session.game.help_on_show else 0.6)

    def restore_soon(self) -> None:
        """Bring back the help that was on show, once the board has been drawn."""
        self._restore_in(0)

    def _ask(
        self,
        question: Callable[..., T],
        history: History,
        take: Callable[[History, T], object],
        *more: object,
    ) -> None:
        if self._session.takes_moves and not self.is_busy:
            self._asking.run(
                question, history, *more, then=lambda it: self._run(lambda: take(history, it))
            )

    def _restore(self) -> None:
        from tents_web.help.coaching import find_hint, find_mistakes

        if wanted := self._session.help_to_restore:
            shown, history = wanted
            self._unasked.run(
                find_mistakes if shown == "check" else find_hint,
                history,
                *(() if shown == "check" else (self._techniques,)),
                then=lambda it: self._run(lambda: self._session.restore_help(history, it)),
            )

    def _think_ahead(self) -> None:
        """Find the next hint unasked, so that it is quick. A puzzle with no solution says so."""
        from tents_web.help.coaching import find_hint

        session, history = self._session, self._session.history
        if session.outcome or session.help_to_restore:
            return
        found = partial(self._found_ahead, history)
        if not self._has_searched:  # No move cancels this one.
            self._has_searched = True
            self._unasked.run(find_hint, history, self._techniques, then=found)
        elif session.game.hints:
            self._ahead.run(find_hint, history, self._techniques, then=found)
        else:  # A player who takes no hints is spared the worker.
            deadline = monotonic() + _THINKING_AHEAD
            with suppress(Stopped):
                find_hint(history, self._techniques, lambda: monotonic() > deadline)

    def _found_ahead(self, history: History, hint: Hint | None) -> None:
        from tents_web.help.coaching import remember_hint

        remember_hint(history, self._techniques, hint)
        if hint is None and not self._session.outcome:
            self._run(lambda: self._session.say(NO_SOLUTION))

    def _set_busy(self, is_busy: bool) -> None:
        self.is_busy = is_busy
        self._draw()
