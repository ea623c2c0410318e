"""Print: a sheet of new puzzles at `#/print`, or one puzzle at `#/print/<code>`."""

from __future__ import annotations

from tents.formats.puzzlink import from_code
from tents_web.browser.app import App, Screen
from tents_web.screens.printing.sheet import Sheet
from tents_web.screens.printing.single import Single


def open_screen(app: App, argument: str) -> Screen:
    return Single(app, from_code(argument)) if argument else Sheet(app)
