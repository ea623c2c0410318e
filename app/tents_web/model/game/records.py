"""Finished games. Each is a document of its own, so tabs and imports only ever add to them."""

from __future__ import annotations

from typing import NamedTuple

from tents.grid import Cells
from tents_web.model.game.game import Game
from tents_web.model.game.help import has_had_help
from tents_web.model.game.orientations import turned_codes
from tents_web.model.game.saves import fingerprint
from tents_web.model.store import Document, Kind, Store, checked, checked_amount


class Win(NamedTuple):
    code: str
    size: str
    level: str
    day: str
    seconds: float
    hints: int
    helped: bool
    won_at: float = 0
    """Seconds since 1970. A win from format 1 has 0 here, and nothing in the rest."""
    hinted: tuple[str, ...] = ()
    """The techniques of the hints, each once."""
    tents: Cells = 0


def _encode(win: Win) -> Document:
    return win._asdict() | {"tents": f"{win.tents:x}"}


def _decode(document: Document) -> Win:
    code, size, level, day = (checked(document[it], str) for it in Win._fields[:4])
    return Win(
        code,
        size,
        level,
        day,
        checked_amount(document["seconds"]),
        checked(document["hints"], int),
        checked(document["helped"], bool),
        checked_amount(document["won_at"]),
        tuple(checked(it, str) for it in checked(document["hinted"], list)),
        int(document["tents"], 16),
    )


def _undated(document: Document) -> Document:
    return document | {"won_at": 0, "hinted": [], "tents": "0"}


def _earlier(here: Win, imported: Win) -> Win:
    return imported if imported.won_at < here.won_at else here


WIN = Kind("win", _encode, _decode, _earlier, upgrades=(_undated,))
DAILY_WIN = WIN._replace(name="daily")
"""The first solve of each daily, named by its date."""


def win_name(game: Game, game_name: str) -> str:
    return f"{game.size}:{game.level}:{game_name}"


def first_win(store: Store, game: Game) -> Win | None:
    """The win that counts for this game's puzzle, at any level and in any orientation."""
    puzzle = game.history.puzzle
    sizes = {game.size, f"{puzzle.height}×{puzzle.width}"}
    if not (names := [name for size in sizes for name in store.names(WIN, f"{size}:")]):
        return None
    codes = turned_codes(puzzle)
    marks = tuple(map(fingerprint, codes))
    wins = (store.read(WIN, name) for name in names if name.rpartition(":")[2].startswith(marks))
    # Undated wins tie. Among them, a repeat in the same orientation is marked as helped.
    return min(
        (it for it in wins if it and it.code in codes),
        key=lambda it: (it.won_at, it.code != game.code, it.helped),
        default=None,
    )


def win_of(store: Store, game: Game) -> Win | None:
    """The win that this game shows. A daily is still to play if it was won another way round."""
    win = first_win(store, game)
    if not game.day:
        return win
    if win and win.code == game.code:
        _credit_day(store, win, game.day)
        return win
    return store.read(DAILY_WIN, game.day)


def record(store: Store, game: Game, game_name: str, now: float) -> tuple[Win, bool]:
    """Keep a win, unless the game has one. Gives the win to show, and whether it is new."""
    if earlier := win_of(store, game):
        return earlier, False
    is_first = first_win(store, game) is None
    win = Win(
        game.code,
        game.size,
        game.level,
        game.day,
        game.seconds,
        len(game.hints),
        game.helped or not is_first or has_had_help(store, game.history.puzzle),
        now,
        tuple(dict.fromkeys(game.hints)),
        game.history.marks.tents,
    )
    if is_first:
        store.write(WIN, win, win_name(game, game_name))
    _credit_day(store, win, game.day)
    return win, True


def _credit_day(store: Store, win: Win, day: str) -> None:
    """Count a win for its daily, even if it was made through a shared link."""
    if day and store.read(DAILY_WIN, day) is None:
        store.write(DAILY_WIN, win._replace(day=day), day)
