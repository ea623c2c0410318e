"""What Learn remembers: the exercises done, and the screen that the reader came from."""

from __future__ import annotations

from typing import NamedTuple

from tents_web.model.store import Kind, Store, checked

PRACTISED: Kind[frozenset[int]] = Kind(
    "practised",
    lambda done: {"done": sorted(done)},
    lambda document: frozenset(checked(it, int) for it in checked(document["done"], list)),
    merge=frozenset.union,
)
"""The numbers of a lesson's exercises that were done unaided, under the lesson's slug."""

_ORIGIN: Kind[str] = Kind(
    "lesson-origin", lambda address: {"address": address}, lambda it: checked(it["address"], str)
)
_PLACES = {"#/play/": "game", "#/daily": "game", "#/solve": "solver"}


class WayBack(NamedTuple):
    address: str
    label: str


def practised(store: Store, slug: str) -> frozenset[int]:
    return store.read(PRACTISED, slug) or frozenset()


def note_practised(store: Store, slug: str, exercise: int) -> None:
    store.write(PRACTISED, practised(store, slug) | {exercise}, slug)


def way_back(tab_store: Store, came_from: str) -> WayBack | None:
    """The game or solver that was left for Learn, however many lessons and reloads ago."""
    if came_from and not came_from.startswith("#/learn"):
        tab_store.write(_ORIGIN, came_from)
    address = tab_store.read(_ORIGIN) or ""
    places = (place for start, place in _PLACES.items() if address.startswith(start))
    return next((WayBack(address, f"Back to the {place}") for place in places), None)
