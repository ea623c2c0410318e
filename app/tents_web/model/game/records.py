"""Finished games. Each is a document of its own, so tabs and imports only ever add to them."""

from __future__ import annotations

from typing import NamedTuple

from tents.wording.names import counted
from tents_web.model.game.clock import reading
from tents_web.model.game.saves import Game, fingerprint
from tents_web.model.store import Document, Kind, Store, checked, checked_amount


class Win(NamedTuple):
    code: str
    size: str
    level: str
    day: str
    seconds: float
    hints: int
    helped: bool

    @property
    def result(self) -> str:
        unhinted = "no hints but some help" if self.helped else "no hints"
        hints = counted(self.hints, "hint") if self.hints else unhinted
        return f"{reading(self.seconds)}, with {hints}"


class Standing(NamedTuple):
    solved: int
    best: float | None
    """The quickest solve with no help."""


def _decode(document: Document) -> Win:
    code, size, level, day = (checked(document[it], str) for it in Win._fields[:4])
    hints, helped = checked(document["hints"], int), checked(document["helped"], bool)
    return Win(code, size, level, day, checked_amount(document["seconds"]), hints, helped)


WIN = Kind("win", Win._asdict, _decode)
DAILY_WIN = Kind("daily", Win._asdict, _decode)
"""The first solve of each daily, named by its date."""


def win_name(game: Game, slot: str) -> str:
    """Size and level come first, so that one best time is found without reading every win."""
    return f"{game.size}:{game.level}:{slot}"


def as_win(game: Game) -> Win:
    hints = len(game.hints)
    return Win(game.code, game.size, game.level, game.day, game.seconds, hints, game.helped)


def record(store: Store, game: Game, slot: str) -> Win:
    """Keep a win. Undoing the last move and winning again leaves the first result standing."""
    win = as_win(game)
    if game.day and store.read(DAILY_WIN, game.day) is None:
        store.write(DAILY_WIN, win, game.day)
    if first := store.read(WIN, win_name(game, slot)):
        return first
    store.write(WIN, win, win_name(game, slot))
    return win


def daily_win(store: Store, game: Game) -> Win | None:
    """The win of this daily. One made through a shared link to its puzzle is credited now."""
    win = store.read(DAILY_WIN, game.day)
    if win is None and (wins := _wins_of(store, game)):
        win = min(wins, key=lambda it: it.helped)._replace(day=game.day)
        store.write(DAILY_WIN, win, game.day)
    return win


def was_won(store: Store, game: Game) -> bool:
    return bool(_wins_of(store, game))


def _wins_of(store: Store, game: Game) -> list[Win]:
    return [it for it in wins_like(store, game, fingerprint(game.code)) if it.code == game.code]


def wins_like(store: Store, game: Game, slot: str = "") -> list[Win]:
    """The wins of this game's size and level, from the slots whose names start this way."""
    return list(store.read_all(WIN, win_name(game, slot)).values())


def standing(wins: list[Win]) -> Standing:
    return Standing(len(wins), min((win.seconds for win in wins if not win.helped), default=None))


def verdict(win: Win, among: Standing, is_again: bool = False) -> str:
    """A win in words, beside the others of its size and level."""
    if is_again:
        return f"Solved again. Your first result stands: {win.result}."
    said = f"Solved in {win.result}!"
    if not win.level:
        return said
    if among.best is None:
        return f"{said} Best times are for solves with no help."
    is_best = not win.helped and win.seconds <= among.best
    return f"{said} {'New best' if is_best else 'Best'} time: {reading(among.best)}."


def standings(store: Store) -> dict[tuple[str, str], Standing]:
    """By size and level."""
    groups: dict[tuple[str, str], list[Win]] = {}
    for win in store.read_all(WIN).values():
        groups.setdefault((win.size, win.level), []).append(win)
    return {key: standing(wins) for key, wins in groups.items()}
