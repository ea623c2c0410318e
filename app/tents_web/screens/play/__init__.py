"""The game of a puzzle's link, and through `daily`, the game of a date."""

from __future__ import annotations

from tents.formats.puzzlink import from_code
from tents_web.browser.app import App, Screen
from tents_web.model import addresses
from tents_web.model.game.deck import level_in
from tents_web.model.levels import known_level
from tents_web.screens.play.screen import PlayScreen


def open_screen(app: App, argument: str) -> Screen:
    puzzle = from_code(argument)
    linked_level = known_level(addresses.parse(app.address).options.get("level", ""))
    return PlayScreen(app, puzzle, lambda: level_in(app.bank, puzzle) or linked_level)
