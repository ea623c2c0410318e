"""The play screen: ties a session to the board, the controls, the clock and the store."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from random import random
from time import monotonic, time

from pyscript import document, window

from tents.formats.puzzlink import to_code
from tents.grid import each
from tents.puzzle import Puzzle
from tents_web.browser.app import App, Screen
from tents_web.browser.board import BoardView
from tents_web.browser.dom import NO_SCROLL, Fields, markup
from tents_web.model.game.clock import reading
from tents_web.model.game.opening import game_for
from tents_web.model.game.saves import Slot
from tents_web.model.game.session import Session
from tents_web.model.gestures import Gesture
from tents_web.model.labels import change_label
from tents_web.model.settings import Settings
from tents_web.model.viewport import Viewport
from tents_web.screens.play.finish import Finish
from tents_web.screens.play.helping import Helping
from tents_web.screens.play.keyboard import Keyboard
from tents_web.screens.play.menu import Menu

SAVE_EVERY = 5
"""Seconds between saves of the clock alone, in case the browser is killed."""


class Play(Screen):
    _interrupted: tuple[Session, Slot] | None = None
    """The last game as it was left, so that a visit to a lesson or to Print disturbs nothing."""

    def __init__(self, app: App, puzzle: Puzzle, day: str = "", subtitle: str = "") -> None:
        self.session, self.slot = session, _ = self._open(app, puzzle, day)
        game = session.game
        super().__init__(app, game.title, "play", markup(__file__, "play"))
        self.fields = Fields(self.root)
        self.fields.text("h1 span", "Daily" if day else game.title)
        self.fields.text("h1 small", subtitle)
        self.fields.show("[data-action=calendar]", bool(day))
        self._history = session.history
        self._had_cursor = False
        # Few moves change any control.
        self._show_controls = lru_cache(maxsize=1)(self._set_controls)
        self._is_ticking: bool | None = None
        self._tick_in = self.scope.timer(self._tick)
        self.finish = Finish(self)
        self.helping = Helping(self)
        self.menu = Menu(self)
        self.actions: dict[str, Callable[[], object]] = {
            "undo": lambda: self._travel(session.undo),
            "redo": lambda: self._travel(session.redo),
            "pause": self._toggle_pause,
            "grass-only": self._toggle_grass_only,
            "zoom": lambda: self.board.toggle_zoom(),
            "new": lambda: app.go("#/play"),
            **self.helping.actions,
            **self.finish.actions,
            **self.menu.actions,
        }
        keyboard = Keyboard(self)
        self.board = BoardView(
            self.scope,
            self.find(".board"),
            session.scene,
            self._gesture,
            label=f"Board, {puzzle.width} by {puzzle.height}",
            on_key=keyboard.press,
            on_view=self._show_zoom,
        )
        self.scope.on_action(self.root, self.actions)
        self.scope.on(document, "visibilitychange", lambda event: self._watch(not document.hidden))
        self.scope.on(window, "pagehide", lambda event: self.save())
        self.scope.on_close(self._leave)
        session.watch(not document.hidden)
        self.refresh()

    def doing(self, change: Callable[[], object]) -> Callable[[], None]:
        """An action that changes the session, and then shows and saves the result."""

        def action() -> None:
            self.board.interrupt()
            change()
            self.refresh()

        return action

    def refresh(self) -> None:
        session, fields = self.session, self.fields
        if session.history is not self._history:
            self.helping.cancel()
            self.announce(change_label(self._history.position, session.scene))
            self._history = session.history
            self.save()
        if session.scene is not self.board.scene:
            self.board.show(session.scene)
        self.finish.refresh()
        self.helping.refresh()
        history = session.history
        fields.text(".tally b", "{}/{}".format(*history.tally))
        self._show_controls(
            session.settings,
            session.is_paused,
            session.is_solved,
            history.done > 0,
            history.can_redo,
        )
        if session.clock.is_running != self._is_ticking:
            self._show_clock()

    def announce(self, text: str) -> None:
        """For screen readers only."""
        self.fields.text(".announcer", text)

    def settings_changed(self) -> None:
        self.session.apply(self.app.settings)
        self.refresh()

    def progress_changed(self) -> None:
        if newer := self.slot.catch_up(self.session.game):
            self.session.take_up(newer)
            self.refresh()
            self._show_clock()

    def _open(self, app: App, puzzle: Puzzle, day: str) -> tuple[Session, Slot]:
        code, left = to_code(puzzle), Play._interrupted
        if left and left[0].game.code == code and app.came_from.startswith(("#/learn", "#/print")):
            left[0].apply(app.settings)
            return left
        slot = Slot(app.store, app.tab_store, random)
        game = game_for(app.store, slot, app.bank, puzzle, day, app.is_reload)
        return Session(game, app.settings, monotonic), slot

    def _travel(self, move: Callable[[], None]) -> None:
        """Undo or redo, and show where if that is out of view."""
        before = self.session.history.marks
        self.doing(move)()
        tents, grass, *_ = before ^ self.session.history.marks
        self.board.reveal(next(each(tents or grass), 0))

    def _gesture(self, gesture: Gesture) -> None:
        self.session.gesture(gesture)
        self.refresh()

    def _set_controls(
        self, settings: Settings, is_paused: bool, is_solved: bool, can_undo: bool, can_redo: bool
    ) -> None:
        fields = self.fields
        fields.show(".clock", not settings.hide_clock)
        fields.show(".cover", is_paused)
        gives_grass = settings.grass_only or settings.grass_first
        fields.text(
            ".tip .marking", "or drag for grass" if gives_grass else "for a tent, drag for grass"
        )
        fields.attribute(".board", "inert", "" if is_paused else None)
        fields.flag(".bar [data-action=pause]", "aria-pressed", is_paused)
        fields.flag("[data-action=grass-only]", "aria-pressed", settings.grass_only)
        for action, is_disabled in (
            ("undo", is_paused or not can_undo),
            ("redo", is_paused or not can_redo),
            ("hint", is_paused or is_solved),
            ("check", is_paused or is_solved),
            ("pause", is_solved),
        ):
            fields.flag(f".bar [data-action={action}]", "aria-disabled", is_disabled)

    def _toggle_pause(self) -> None:
        had_cursor, self._had_cursor = self._had_cursor, self.board.is_cursor_shown
        self.helping.cancel()
        self.doing(lambda: self.session.pause(not self.session.is_paused))()
        self.save()
        if self.session.is_paused:
            self.find(".cover button").focus(NO_SCROLL)
        elif had_cursor:
            self.board.focus()
        elif not document.activeElement.closest(".bar"):
            self.root.focus(NO_SCROLL)

    def _toggle_grass_only(self) -> None:
        self.app.change_settings(grass_only=not self.app.settings.grass_only)

    def _show_zoom(self, view: Viewport) -> None:
        self.fields.show("[data-action=zoom]", view.needs_zoom or view.is_zoomed)
        self.fields.flag("[data-action=zoom]", "aria-pressed", view.is_zoomed)
        self.helping.advise_on_zoom(view.is_zoomed)

    def _watch(self, is_watched: bool) -> None:
        self.board.interrupt()
        if is_watched:
            self.progress_changed()
        self.session.watch(is_watched)
        self.save()
        self._show_clock()

    def _show_clock(self) -> None:
        clock = self.session.clock
        self.fields.text(".clock b", reading(clock.seconds))
        self._is_ticking = clock.is_running
        self._tick_in(1.005 - clock.seconds % 1 if clock.is_running else None)

    def _tick(self) -> None:
        self._show_clock()
        if int(self.session.clock.seconds) % SAVE_EVERY == 0:
            self.save()

    def save(self) -> None:
        if not self.session.is_solved:
            self.slot.save(self.session.game._replace(played_at=time()))

    def _leave(self) -> None:
        self.session.watch(False)
        self.save()
        Play._interrupted = self.session, self.slot
