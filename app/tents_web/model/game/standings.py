"""Counts and best times. They come from an index, so that no list reads thousands of wins."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from tents_web.model.game.help import HELPED
from tents_web.model.game.records import WIN, Win
from tents_web.model.game.saves import fingerprint
from tents_web.model.store import Document, Kind, Store, checked


class WinEntry(NamedTuple):
    """Enough of a win to count it and list it."""

    won_at: float
    helped: bool
    name: str
    level: str
    seconds: float
    puzzle: str
    """The fingerprint of its code."""


class Standing(NamedTuple):
    solved: int
    best: float | None
    """The quickest solve with no help."""


def _decode_index(document: Document) -> tuple[WinEntry, ...]:
    entries = tuple(map(WinEntry._make, checked(document["wins"], list)))
    columns = (set(map(type, column)) for column in zip(*entries, strict=True))
    if any(it != {kind} for it, kind in zip(columns, _COLUMN_TYPES, strict=False)):
        raise TypeError("not a list of wins")
    return entries


_COLUMN_TYPES = float, bool, str, str, float, str
_INDEX = Kind("win-index", lambda entries: {"wins": entries}, _decode_index)
"""A cache of the wins of one size, oldest first. It is checked against their names on each use."""


def first_wins(store: Store, size: str = "") -> dict[str, list[WinEntry]]:
    """By size, the first win of each puzzle, oldest first. Without a size, of every size."""
    names: defaultdict[str, set[str]] = defaultdict(set)
    for name in store.names(WIN, f"{size}:" if size else ""):
        names[name.partition(":")[0]].add(name)
    return {size: _each_puzzle_once(_indexed(store, size, it)) for size, it in names.items()}


def standing(entries: Iterable[WinEntry], level: str) -> Standing:
    wins = [it for it in entries if it.level == level]
    return Standing(len(wins), min((it.seconds for it in wins if not it.helped), default=None))


def best_time(store: Store, like: Win) -> float | None:
    """The best time of this win's size and level."""
    return standing(first_wins(store, like.size).get(like.size, ()), like.level).best


def standings(store: Store) -> dict[tuple[str, str], Standing]:
    """By size and level."""
    return {
        (size, level): standing(entries, level)
        for size, entries in first_wins(store).items()
        for level in {it.level for it in entries}
    }


def review_wins(store: Store) -> None:
    """After an import: a win that came after help on the other device was a helped one."""
    for name, win in store.read_all(WIN).items():
        helped_at = None if win.helped else store.read(HELPED, win.code)
        if helped_at is not None and helped_at < win.won_at:
            store.write(WIN, win._replace(helped=True), name)
    for size in store.names(_INDEX):
        store.remove(_INDEX, size)
    first_wins(store)


def _indexed(store: Store, size: str, names: set[str]) -> tuple[WinEntry, ...]:
    index = store.read(_INDEX, size) or ()
    known = set(map(attrgetter("name"), index))
    if known == names:
        return index
    added = (
        WinEntry(win.won_at, win.helped, name, win.level, win.seconds, fingerprint(win.code))
        for name in names - known
        if (win := store.read(WIN, name))
    )
    index = tuple(sorted([*(it for it in index if it.name in names), *added]))
    store.cache(_INDEX, index, size)
    return index


def _each_puzzle_once(index: tuple[WinEntry, ...]) -> list[WinEntry]:
    return sorted({it.puzzle: it for it in reversed(index)}.values())
