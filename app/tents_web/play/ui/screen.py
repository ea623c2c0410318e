"""The play screen: turns events into a session's commands, and draws the result."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from pyscript import document, window

from tents.grid import each
from tents.language import _
from tents.puzzle import Puzzle
from tents.technique_names import HINT_ORDER
from tents_web.board.marking.marker import Marker, press_marking_key
from tents_web.board.ui.view import BoardView
from tents_web.board.viewport import Viewport
from tents_web.platform import addresses
from tents_web.platform.ui.dialogs import is_dialog_open, on_dialogs
from tents_web.platform.ui.dom import NO_SCROLL, markup
from tents_web.platform.ui.keyboard import on_keys
from tents_web.platform.ui.parts import when_here
from tents_web.play.clock import Clock
from tents_web.play.feedback import cue_for
from tents_web.play.session import Session
from tents_web.play.ui.help_requests import Command, HelpRequests
from tents_web.play.ui.menu import open_menu, print_cleanly, toggle_full_screen
from tents_web.play.ui.sound import signal
from tents_web.play.ui.still import Still
from tents_web.play.ui.view import PlayView
from tents_web.play.ui.wake_lock import WakeLock
from tents_web.records.record import Game
from tents_web.records.titles import link_level
from tents_web.shell.ui.app import App, Screen
from tents_web.shell.ui.sharing import share_puzzle
from tents_web.shell.ui.titles import game_title

if TYPE_CHECKING:
    from tents_web.play.ui.win import WinCard

T = TypeVar("T")
SAVE_EVERY = 5
"""Seconds between saves of the clock alone, in case the browser is killed."""
WARM_UP_AT = 0.5, 1.5, 2.5
"""Seconds into a visit's first game. Once is not enough: Chromium is still optimising Python."""
SLIDING_TIP_MOVES = 5
KEYS = {
    "undo": "undo",
    "redo": "redo",
    "h": "hint",
    "u": "nudge",
    "c": "check",
    "e": "pencil",
    "m": "keep",
    "d": "discard",
    "p": "pause",
    "n": "new",
    "f": "full-screen",
    "z": "zoom",
}


def open_game(app: App, puzzle: Puzzle, wanted: Game) -> Screen:
    return PlayScreen(app, open_session(app, puzzle, wanted))


def open_session(app: App, puzzle: Puzzle, wanted: Game) -> Session:
    """Open the address's game. `wanted` has the puzzle's code and level, and any day or number."""
    address = addresses.parse(app.address)
    if "game" in address.options:
        from tents_web.records.hand_over import take_over

        address = addresses.parse(take_over(app.records, puzzle, wanted, address.options["game"]))
    wanted, again = wanted._replace(beat=address.beat), "again" in address.options
    session = Session(app.records, Clock(monotonic), app.settings, puzzle, wanted, again)
    if (handed := app.handed_position) and handed.puzzle == puzzle:
        session.take_marks(handed)
    return session


class PlayScreen(Screen):
    _is_warm = False

    def __init__(
        self,
        app: App,
        session: Session,
        techniques: tuple[str, ...] = HINT_ORDER,
        heading: tuple[str, str] | None = None,
    ) -> None:
        """Open the screen. Hints keep to `techniques`, and `heading` replaces the usual titles."""
        self._session = session
        game, puzzle = session.game, session.history.puzzle
        super().__init__(app, game_title(game), "play", markup(__file__, "play"))
        scope = self.scope
        self._view = PlayView(scope, self.root, heading)
        self._had_cursor = self._is_ticking = False
        self._sliding_tip_until = 0
        """A number of moves, or 0 while the board is not zoomed."""
        self._tick_in = scope.timer(self._tick)
        self._wake_lock = WakeLock(scope)
        self._help = HelpRequests(
            scope, session, techniques, self._run_and_follow, self._draw_controls
        )
        self._settled_scene = session.scene
        self._win_card: WinCard | None = None
        self._actions = self._commands() | self._ways_out()
        self._board = BoardView(
            scope,
            self.find(".board"),
            session.scene,
            lambda gesture: self._update(lambda: session.gesture(gesture)),
            label=_("Board, {width} by {height}", width=puzzle.width, height=puzzle.height),
            on_key=self._press,
            on_view=self._show_zoom,
            memory=app.view_memory("play", game.code),
        )
        scope.on_action(self.root, self._actions)
        on_keys(
            scope, lambda name: (name in KEYS or not session.is_paused) and self._board.press(name)
        )
        on_dialogs(scope, lambda is_open: self._note_if_watched())
        scope.on(document, "visibilitychange", lambda event: self._note_if_watched())
        scope.on(window, "pagehide", lambda event: session.save())
        scope.on_close(lambda: session.watch(False))
        print_cleanly(scope, self.find(".paper"), puzzle, game.level)
        self.progress_changed()
        self._note_if_watched()
        if not PlayScreen._is_warm:
            for seconds in WARM_UP_AT:
                scope.timer(self._warm_up)(seconds)
        self._still = Still(app, scope, self.root, self._board, session)

    def settings_changed(self) -> None:
        self._update(lambda: self._session.apply(self.app.settings))

    def progress_changed(self) -> None:
        self._update(self._session.catch_up, is_own=False)
        if self._session.outcome:
            self._draw_win()
        # With a daily's date in the address, a reload after midnight returns to this game.
        if self.app.address != (address := self._session.address):
            self.app.rename(address)

    def _warm_up(self) -> None:
        from tents_web.play.warm_up import throwaway_hints, throwaway_taps

        PlayScreen._is_warm = True
        history, board = self._session.history, self._board
        board.draw_unseen([*throwaway_taps(history, board.view), *throwaway_hints(history)])

    def _commands(self) -> dict[str, Command]:
        app, session, run = self.app, self._session, self._run
        return {
            "undo": lambda: self._run_and_reveal(Marker.undo),
            "redo": lambda: self._run_and_reveal(Marker.redo),
            "pencil": lambda: run(lambda: session.mark(Marker.toggle_pencil)),
            "keep": lambda: run(lambda: session.mark(Marker.keep)),
            "discard": lambda: self._run_and_follow(session.discard_pencil),
            "obvious-grass": lambda: run(session.lay_obvious_grass),
            "restart": lambda: run(session.restart),
            "hint": self._help.hint,
            "nudge": lambda: self._help.hint(is_nudge=True),
            "check": self._help.check,
            "rewind": self._help.rewind,
            "cancel": self._help.cancel,
            "replay": lambda: self._run_and_follow(lambda: session.step_replay(1)),
            "replay-back": lambda: self._run_and_follow(lambda: session.step_replay(-1)),
            "pause": self._toggle_pause,
            "grass-only": lambda: app.change_settings(grass_only=not app.settings.grass_only),
            "sound": self._toggle_sound,
            "zoom": lambda: self._board.toggle_zoom(),
            "full-screen": lambda: toggle_full_screen(self.root),
        }

    def _ways_out(self) -> dict[str, Command]:
        app, scope, session = self.app, self.scope, self._session
        game, puzzle = session.game, session.history.puzzle
        return {
            "menu": lambda: open_menu(scope, session, self._actions),
            "new": lambda: app.go(addresses.HOME),
            "again": lambda: app.go(app.records.begin(puzzle, game.level)),
            "share": lambda: share_puzzle(scope, game),
            "hand-over": lambda: when_here(
                scope, "tents_web.play.ui.hand_over", lambda it: it.offer_hand_over(scope, session)
            ),
            "print": lambda: app.go(addresses.printing(game.code, level=link_level(game))),
            "solver": self._send_to_solver,
        }

    def _update(self, command: Callable[[], T], is_own: bool = True) -> T:
        """Run a command on the session, then do what it sets off, and draw the result.

        Every change goes through here. Only this tab's own moves make a sound.
        """
        session = self._session
        history, outcome, shown = session.history, session.outcome, self._board.scene
        answer = command()
        if (scene := session.scene) != shown:
            self._board.show(scene)
        if session.history is not history:
            self._board.announce(session.last_move(shown))
            self._help.board_changed()
            self._keep_awake()
            # A drag's preview is on show already, so the move is compared with the board before it.
            if is_own and (cue := cue_for(self._settled_scene, scene)):
                signal(cue, self.app.settings)
        if scene.position == session.history.position:
            self._settled_scene = scene
        if session.help_to_restore:
            self._help.restore_soon()
        if session.clock.is_running != self._is_ticking:
            self._keep_awake()
            self._schedule_tick()
        self._draw_controls()
        if session.outcome and not outcome:
            self._celebrate(is_own)
        return answer

    def _run(self, command: Command) -> None:
        """Run a command that does not come from the board. A stroke in progress is dropped."""
        self._board.interrupt()
        self._update(command)

    def _run_and_follow(self, command: Command) -> None:
        """Run a command whose answer points at the board, and bring that into view."""
        self._run(command)
        if not self._session.outcome:
            self._board.follow(zoom_in=True)

    def _run_and_reveal(self, command: Callable[[Marker], object]) -> None:
        """Undo or redo, and show where if that is out of view."""
        before = self._session.history.marks
        self._run(lambda: self._session.mark(command))
        change = before ^ self._session.history.marks
        cells = change.tents or change.pencil_tents or change.real | change.pencilled | change.ticks
        self._board.reveal(next(each(cells), 0))

    def _press(self, name: str) -> bool:
        if name in KEYS:
            self._actions[KEYS[name]]()
            return True
        return self._update(
            lambda: self._session.mark(lambda it: press_marking_key(it, self._board, name))
        )

    def _draw_controls(self) -> None:
        is_newly_zoomed = len(self._session.history.moves) < self._sliding_tip_until
        self._view.draw(self._session, self._help.is_busy, is_newly_zoomed)

    def _show_zoom(self, view: Viewport) -> None:
        self._view.fields.show("[data-action=zoom]", view.needs_zoom or view.is_zoomed)
        self._view.fields.flag("[data-action=zoom]", "aria-pressed", view.is_zoomed)
        if view.is_zoomed != bool(self._sliding_tip_until):
            until = len(self._session.history.moves) + SLIDING_TIP_MOVES
            self._sliding_tip_until = until if view.is_zoomed else 0
            self._draw_controls()

    def _note_if_watched(self) -> None:
        is_watched = not (document.hidden or is_dialog_open())
        self._board.interrupt()
        self._update(lambda: self._session.watch(is_watched), is_own=False)

    def _toggle_pause(self) -> None:
        session = self._session
        had_cursor, self._had_cursor = self._had_cursor, self._board.is_cursor_shown
        self._help.cancel()
        self._run(lambda: session.pause(not session.is_paused))
        if session.is_paused:
            self.find(".cover .primary").focus(NO_SCROLL)
        elif had_cursor:
            self._board.focus()
        elif not document.activeElement.closest(".topbar"):
            self.root.focus(NO_SCROLL)

    def _schedule_tick(self) -> None:
        clock = self._session.clock
        self._is_ticking = clock.is_running
        self._tick_in(1.005 - clock.seconds % 1 if clock.is_running else None)

    def _tick(self) -> None:
        if int(self._session.clock.seconds) % SAVE_EVERY == 0:
            self._update(self._session.save, is_own=False)
            self._still.renew()
        self._view.draw_clock(self._session)
        self._schedule_tick()

    def _keep_awake(self) -> None:
        if self._session.clock.is_running:
            self._wake_lock.renew()
        else:
            self._wake_lock.release()

    def _toggle_sound(self) -> None:
        self.app.change_settings(sound=not self.app.settings.sound)
        signal("line", self.app.settings._replace(vibration=False))

    def _new_win_card(self) -> WinCard:
        from tents_web.play.ui.win import WinCard

        return WinCard(self.app, self.scope, self.root, self._session)

    def _draw_win(self) -> WinCard:
        self._win_card = self._win_card or self._new_win_card()
        self._win_card.draw()
        return self._win_card

    def _celebrate(self, is_own: bool) -> None:
        if self._board.view.is_zoomed:
            self._board.toggle_zoom()
        self.app.rename(self._session.address)
        card = self._draw_win()
        if is_own:
            card.celebrate()
        # The tools have gone, and one of them may have had the focus.
        if document.activeElement.closest(".tools, .offers, .clock"):
            self.root.focus(NO_SCROLL)

    def _send_to_solver(self) -> None:
        history = self._session.history
        self.app.records.note_help(history.puzzle)
        self.app.go(addresses.solver(self._session.game.code), history.position)
