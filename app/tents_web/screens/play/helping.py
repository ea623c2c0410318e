"""Hint, Nudge, Check and Rewind, and the note under the board that they speak through.

The coach is imported only when asked, as the search and the hinter come with it.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from tents.step import Step
from tents_web.browser.tasks import TaskRunner
from tents_web.model.game.advice import MISTAKE, Advice
from tents_web.model.game.session import NO_SOLUTION, Message

if TYPE_CHECKING:
    from tents_web.screens.play.screen import Play

T = TypeVar("T")
THINKING = Message("Thinking…")
SLIDING_TIP_MOVES = 5
_NO_LESSON = (MISTAKE, "reveal")


class Helping:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._session = session = play.session
        self._is_busy = False
        self._zoomed_at: int | None = None
        """How many moves had been made when the board was zoomed."""
        self._show_offers = lru_cache(maxsize=1)(self._set_offers)
        self._tasks = TaskRunner(play.scope, self._set_busy)
        self._examiner = TaskRunner(play.scope, lambda is_busy: None)
        self.cancel = self._tasks.cancel
        self.actions: dict[str, Callable[[], object]] = {
            "hint": lambda: self._advise(session.hint),
            "nudge": lambda: self._advise(session.nudge),
            "check": self._check,
            "rewind": self._rewind,
            "cancel": self.cancel,
            "replay": lambda: self._replay(1),
            "replay-back": lambda: self._replay(-1),
        }
        play.scope.timer(self._examine)(0.7)

    def refresh(self) -> None:
        session, fields = self._session, self._play.fields
        message = Message() if session.is_paused else THINKING if self._is_busy else session.message
        fields.text("[role=status]", message.text)
        fields.attribute(".note", "data-tone", message.tone)
        is_quiet, moves = not (message.text or session.is_paused), len(session.history.moves)
        is_sliding = self._zoomed_at is not None and moves < self._zoomed_at + SLIDING_TIP_MOVES
        fields.show(".tip.sliding", is_quiet and is_sliding)
        fields.show(".tip.opening", is_quiet and not (moves or is_sliding))
        fields.show(".note [data-action=solver]", message.offers_solver)
        frame = None if session.is_paused else session.frame
        self._show_offers(message.step, frame, session.takes_moves, self._is_busy)

    def advise_on_zoom(self, is_zoomed: bool) -> None:
        if is_zoomed != (self._zoomed_at is not None):
            self._zoomed_at = len(self._session.history.moves) if is_zoomed else None
            self.refresh()

    def _set_offers(
        self, step: Step | None, frame: int | None, takes_moves: bool, is_busy: bool
    ) -> None:
        fields = self._play.fields
        fields.show("[data-action=nudge]", takes_moves and frame is None and not is_busy)
        fields.show("[data-action=cancel]", is_busy)
        fields.show(
            ".lesson", step is not None and frame is None and step.technique not in _NO_LESSON
        )
        fields.show("[data-action=replay]", bool(step and step.replay))
        fields.show("[data-action=replay-back]", frame is not None)
        if step:
            fields.attribute(".lesson", "href", f"#/learn/{step.technique}")
            is_last = frame == len(step.replay) - 1
            label = "Replay" if frame is None else "Done" if is_last else "Next"
            fields.text("[data-action=replay]", label)

    def _advise(self, take: Callable[[Advice], None]) -> None:
        from tents_web.model.game.coach import advise

        self._ask(advise, take)

    def _check(self) -> None:
        from tents_web.model.game.coach import review

        self._ask(review, self._session.check)

    def _rewind(self) -> None:
        from tents_web.model.game.coach import rewound

        self._ask(rewound, self._session.rewind)

    def _ask(self, question: Callable[..., T | None], take: Callable[[T], None]) -> None:
        def answered(answer: T | None) -> None:
            if answer is None:
                self._session.message = NO_SOLUTION
            else:
                take(answer)
                self._play.save()
            self._show()

        if self._session.takes_moves and not self._is_busy:
            self._play.board.interrupt()
            self._tasks.run(question, self._session.history, then=answered)

    def _replay(self, frames: int) -> None:
        self._session.replay(frames)
        self._show()

    def _show(self) -> None:
        self._play.refresh()
        scene = self._session.scene
        highlights = scene.highlights
        in_lines = sum(scene.position.grid.lines[line] for line in highlights.lines[:1])
        self._play.board.reveal(
            highlights.changed or highlights.evidence or scene.crosses or in_lines
        )

    def _examine(self) -> None:
        """Solve the puzzle ahead of the first hint, and speak up if it cannot be solved."""
        from tents_web.model.game.coach import answers

        def answered(solutions: list[int]) -> None:
            if not solutions:
                self._session.message = NO_SOLUTION
                self.refresh()

        self._examiner.run(answers, self._session.history.puzzle, then=answered)

    def _set_busy(self, is_busy: bool) -> None:
        self._is_busy = is_busy
        if self._play.root.isConnected:
            self.refresh()
