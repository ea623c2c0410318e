"""Practice: one position after another, on which the player makes the lesson's move."""

from __future__ import annotations

from collections.abc import Callable

from pyscript import document

from tents_web.browser.app import App
from tents_web.browser.board import BoardView
from tents_web.browser.dom import NO_SCROLL
from tents_web.browser.elements import KeyEvent
from tents_web.browser.keyboard import name_of
from tents_web.model.gestures import Gesture, Policy
from tents_web.model.labels import change_label
from tents_web.model.learn.lessons import LESSONS
from tents_web.model.learn.positions import exercises
from tents_web.model.learn.practice import Practice
from tents_web.model.learn.progress import note_practised, practised
from tents_web.model.marking.keys import press_marking_key
from tents_web.screens.learn.page import LessonPage
from tents_web.screens.learn.pips import pips

PAUSE = 1.2
"""Seconds that a tapped mark may stand before it is taken as meant."""
HOW = "As in the game: press a cell once for {}, twice for {}. A drag lays grass."
KEYS = {"undo": "undo", "redo": "redo", "u": "nudge", "h": "show", "n": "next"}


class Exercise(LessonPage):
    def __init__(self, app: App, slug: str) -> None:
        super().__init__(app, slug, "exercise", (f"#/learn/{slug}", "Back to the lesson"))
        self._positions = exercises(slug)
        self._judge_in = self.scope.timer(self._doing(Practice.judge))
        self.fields.text(".task", LESSONS[slug].task)
        self.fields.text("[data-action=onward]", self.onward_label)
        first, second = ("grass", "a tent") if app.settings.grass_first else ("a tent", "grass")
        self.fields.text(".how", HOW.format(first, second))
        self._begin(after=-1)
        self._board = BoardView(
            self.scope,
            self.find(".board"),
            self._practice.scene,
            self._gesture,
            label="Practice board",
            policy=Policy(drags=True, zooms=False),
            on_key=self._press,
        )
        self._actions: dict[str, Callable[[], object]] = {
            "undo": self._doing(Practice.undo),
            "redo": self._doing(Practice.redo),
            "nudge": self._doing(Practice.point_the_way),
            "show": self._doing(self._show_me),
            "next": self._doing(lambda _: self._begin(after=self._at)),
            "onward": self.go_on,
        }
        self.scope.on_action(self.root, self._actions)
        self.scope.on(document, "keydown", self._key_down)
        self._refresh()

    def _begin(self, after: int) -> None:
        """Open the next position not yet done, or with all of them done, simply the next."""
        count, done = len(self._positions), practised(self.app.store, self.slug)
        ahead = [(after + 1 + step) % count for step in range(count)]
        self._at = next((at for at in ahead if at not in done), ahead[0])
        self._practice = Practice(self.slug, self._positions[self._at], self.app.settings)
        self._history = self._practice.history

    def _doing(self, change: Callable[[Practice], object]) -> Callable[[], None]:
        def action() -> None:
            change(self._practice)
            self._refresh()

        return action

    def _show_me(self, practice: Practice) -> None:
        if practice.can_replay:
            practice.replay_next()
        else:
            practice.show_answer()

    def _gesture(self, gesture: Gesture) -> None:
        self._practice.gesture(gesture)
        self._refresh()

    def _press(self, name: str) -> bool:
        if name in KEYS:
            self._actions[KEYS[name]]()
            return True
        is_used = self._practice.mark(lambda it: press_marking_key(it, self._board, name))
        self._refresh()
        return is_used

    def _key_down(self, event: KeyEvent) -> None:
        name = name_of(event)
        is_for_a_control = name == "press" and event.target.closest("button, a")
        if not is_for_a_control and self._board.press(name):
            event.preventDefault()

    def _refresh(self) -> None:
        practice, fields, store = self._practice, self.fields, self.app.store
        self._board.show(practice.scene)
        self._judge_in(PAUSE if practice.is_waiting else None)
        if practice.history is not self._history:
            fields.text(".announcer", change_label(self._history.position, practice.scene))
            self._history = practice.history
            if practice.is_done:
                note_practised(store, self.slug, self._at)
        count, done = len(self._positions), practised(store, self.slug)
        is_finished = done.issuperset(range(count))
        heading = f"Position {self._at + 1} of {count}"
        fields.text(".count span", f"{heading} · all practised" if is_finished else heading)
        self.find(".score").innerHTML = pips(done, count, self._at)
        fields.text("[role=status]", practice.message.text)
        fields.attribute("[role=status]", "data-tone", practice.message.tone)
        fields.show(".how", not (practice.message.text or practice.history.moves))
        self._show_tools(is_finished)

    def _show_tools(self, is_finished: bool) -> None:
        """One row: help while the move is to be made, and the ways on once it is."""
        practice, fields, is_done = self._practice, self.fields, self._practice.is_done
        had_focus = self.find(".tools :focus")
        replay = "Replay" if practice.frame is None else "Next step"
        fields.text("[data-action=show]", replay if is_done else "Show me")
        fields.text("[data-action=next]", "Next position" if is_done else "Skip")
        fields.flag("[data-action=undo]", "aria-disabled", not practice.history.done)
        for action, is_shown in (
            ("undo", not is_done),
            ("nudge", not is_done),
            ("show", not is_done or practice.can_replay),
            ("onward", is_done),
        ):
            fields.show(f"[data-action={action}]", is_shown)
        for action, is_way_on in ("next", not is_finished), ("onward", is_finished):
            style = "button primary" if is_done and is_way_on else "button"
            fields.attribute(f"[data-action={action}]", "class", style)
        if had_focus and had_focus.hidden:
            self.find("[data-action=next]").focus(NO_SCROLL)
