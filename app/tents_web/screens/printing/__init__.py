"""Print: a sheet of puzzles, or one puzzle named by its code."""

from __future__ import annotations

from tents.formats.puzzlink import from_code
from tents_web.browser.app import App, Screen
from tents_web.model import addresses
from tents_web.model.printing.sheet import sheet_at
from tents_web.screens.printing.sheet import SheetScreen
from tents_web.screens.printing.single import SinglePuzzleScreen


def open_screen(app: App, argument: str) -> Screen:
    options = addresses.parse(app.address).options
    if argument:
        return SinglePuzzleScreen(app, from_code(argument), options.get("level", ""))
    return SheetScreen(app, sheet_at(options))
