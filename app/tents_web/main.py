"""Routes and wiring: which screen an address opens, and what all screens have in common."""

from __future__ import annotations

import gc
from importlib import import_module

from pyscript import document, window

from tents.language import _
from tents.puzzle import PuzzleError
from tents_web.browser import offline
from tents_web.browser.app import App
from tents_web.browser.changes import on_outside_change
from tents_web.browser.dom import toast
from tents_web.browser.double_tap import DoubleTapGuard
from tents_web.browser.elements import Event
from tents_web.browser.scope import Scope, report
from tents_web.browser.sprites import restyle_boards
from tents_web.model import addresses
from tents_web.model.addresses import HOME
from tents_web.model.game.saves import GAME

SCREENS = {
    "play": "play",
    "daily": "play.daily",
    "solve": "solver",
    "forest": "forest",
    "learn": "learn",
    "print": "printing",
}
"""The first word of an address, and the module whose `open_screen` takes the rest of it.

Each is imported when first opened, so a screen not in use costs nothing at start.
"""


class Router:
    def __init__(self) -> None:
        self.app = App(self.route)
        scope = Scope()
        scope.on(window, "hashchange", lambda event: self.route())
        scope.on(document, "click", self._open_panel)
        DoubleTapGuard(scope)
        on_outside_change(scope, self.app.catch_up)
        scope.on(document.fonts, "loadingdone", restyle_boards)
        # Safari may blank a canvas while its tab is in the background.
        scope.on(document, "visibilitychange", restyle_boards)
        for query in "(prefers-color-scheme: dark)", "(forced-colors: active)":
            scope.on(window.matchMedia(query), "change", restyle_boards)
        scope.timer(offline.install)(0.5)

    def resume(self) -> None:
        """Begin a visit: at its address, or with none in the game that was left open."""
        app = self.app
        bookmark = app.bookmark
        wants_new_game = document.querySelector("#start-form[data-pressed]")
        is_bare = addresses.parse(window.location.hash).is_home and not wants_new_game
        game = is_bare and bookmark and bookmark.is_open and app.store.read(GAME, bookmark.name)
        if game:
            window.history.replaceState(0, "", game.address)
        self.route()
        document.documentElement.setAttribute("data-ready", "")
        if wants_new_game and app.address == HOME:
            wants_new_game.requestSubmit()

    def route(self) -> None:
        app = self.app
        app.close_screen()
        app.came_from, app.address = app.address, window.location.hash or HOME
        address = addresses.parse(app.address)
        module = "home" if address.is_home else SCREENS.get(address.screen, "home")
        try:
            self._show(module, address.argument)
        except PuzzleError as error:
            self._fall_back()
            toast(_("That link cannot be opened. {reason}", reason=error))
        except Exception as error:
            self._fall_back()
            report(error)
        app.handed_position = None

    def _show(self, module: str, argument: str) -> None:
        import_module(f"tents_web.screens.{module}").open_screen(self.app, argument)

    def _fall_back(self) -> None:
        """Go back to the screen that was on show, or failing that to the start."""
        app = self.app
        app.close_screen()
        if app.came_from in ("", app.address):
            app.rename(HOME)
            self._show("home", "")
        else:
            app.address = app.came_from
            app.go(app.came_from, replace=True)

    def _open_panel(self, event: Event) -> None:
        if control := event.target.closest("[data-panel]"):
            self.app.open_panel(control.dataset.panel)


def start() -> None:
    # What is loaded by now stays for good, and need not lengthen every collection.
    gc.freeze()
    Router().resume()
