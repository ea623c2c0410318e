"""The game: `#/play/<code>`, and through `daily`, `#/daily/<date>`."""

from __future__ import annotations

from tents.formats.puzzlink import from_code
from tents_web.browser.app import App, Screen
from tents_web.screens.play.screen import Play


def open_screen(app: App, argument: str) -> Screen:
    return Play(app, from_code(argument))
