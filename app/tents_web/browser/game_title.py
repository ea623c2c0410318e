"""A game's title, with a daily's date as the player's language writes it."""

from __future__ import annotations

from tents_web.model.game.game import Game


def game_title(game: Game) -> str:
    if not game.day:
        return game.title
    from datetime import date  # The start screen seldom needs these.

    from tents_web.browser.today import date_text

    try:
        day = date.fromisoformat(game.day)
    except ValueError:  # An imported file can hold any text.
        return game.title
    return game._replace(day=date_text(day, dateStyle="medium")).title
