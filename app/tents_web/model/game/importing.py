"""Where an imported game goes: onto its own earlier self, beside it, or nowhere."""

from __future__ import annotations

from collections.abc import Iterator

from tents.rules import is_solved
from tents_web.model.game.game import Game
from tents_web.model.game.records import WIN, win_name
from tents_web.model.game.saves import GAME, fingerprint
from tents_web.model.marking.history import History
from tents_web.model.store import Store


def _place(store: Store, games: dict[str, Game]) -> Iterator[tuple[str, Game]]:
    for name, game in games.items():
        while (here := store.read(GAME, name)) and not (here.follows(game) or game.follows(here)):
            name = f"{name}-{fingerprint(';'.join(game.history.moves))}"
        if here or not _was_won_since(store, name, game):
            yield name, game


def _was_won_since(store: Store, name: str, game: Game) -> bool:
    win = store.read(WIN, win_name(game, name))
    if win and win.won_at:
        return game.played_at <= win.won_at
    # In format 1 a win has no date, and a game that went on after it kept its name.
    return win is not None and not _passed_through_a_win(game.history)


def _passed_through_a_win(played: History) -> bool:
    history = History(played.puzzle, played.moves)
    while history.can_redo and not is_solved(history.position):
        history = history.redone()
    return is_solved(history.position)


IMPORTED_GAME = GAME._replace(place=_place)
