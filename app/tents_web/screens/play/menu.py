# mypy: ignore-errors
"""The menu, and the things in it that are not moves."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from pyscript import document

from tents_web.browser.dialogs import Dialog
from tents_web.browser.dom import markup
from tents_web.browser.sharing import share

if TYPE_CHECKING:
    from tents_web.screens.play.screen import Play


class Menu:
    def __init__(self, play: Play) -> None:
        self._play = play
        self.actions: dict[str, Callable[[], object]] = {
            "menu": self._open,
            "opening-grass": play.doing(self._lay_opening_grass),
            "restart": play.doing(play.session.restart),
            "share": lambda: share(play.scope, play.session.history.puzzle),
            "solver": self._send_to_solver,
            "print": lambda: play.app.go(f"#/print/{play.session.game.code}"),
            "full-screen": self._toggle_full_screen,
            "calendar": self._open_calendar,
            "result": self._copy_result,
        }

    def _open(self) -> None:
        play = self._play
        dialog = Dialog(play.scope, "Menu", markup(__file__, "menu"))
        for action in "opening-grass", "rewind":
            dialog.find(f"[data-action={action}]").disabled = not play.session.takes_moves
        dialog.find("[data-action=restart]").disabled = play.session.is_paused
        dialog.on_choice(play.actions)

    def _lay_opening_grass(self) -> None:
        from tents.hinter import opening_grass

        session = self._play.session
        session.lay_grass(opening_grass(session.history.position))

    def _send_to_solver(self) -> None:
        session = self._play.session
        session.note_help()
        self._play.app.go(f"#/solve/{session.game.code}", session.history.position)

    def _toggle_full_screen(self) -> None:
        """Where the browser has no full screen, or refuses it, the board takes the page."""
        classes = self._play.root.classList

        def toggle_focus_mode(_: object = None) -> None:
            classes.toggle("focused")

        page = document.documentElement
        can_fill = getattr(page, "requestFullscreen", None) and document.fullscreenEnabled
        if getattr(document, "fullscreenElement", None):
            document.exitFullscreen()
        elif can_fill and not classes.contains("focused"):
            page.requestFullscreen().then(lambda _: None, toggle_focus_mode)
        else:
            toggle_focus_mode()

    def _open_calendar(self) -> None:
        from tents_web.screens.play.calendar import Calendar

        Calendar(self._play.app, self._play.scope, self._play.session.game.day)

    def _copy_result(self) -> None:
        from tents_web.screens.play.calendar import copy_result

        copy_result(self._play.app, self._play.scope, self._play.session.game.day)
