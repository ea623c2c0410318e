"""A reader's place in an explanation, from which it can be worked out again after a reload."""

from __future__ import annotations

from typing import NamedTuple

from tents.formats.puzzlink import to_code
from tents.puzzle import Position
from tents.stopping import ShouldStop, never
from tents_web.model.solver.verdict import deduce, examine
from tents_web.model.solver.walk import Walk
from tents_web.model.store import Document, Kind, Store, checked


class Place(NamedTuple):
    board: str
    steps: int
    """How many were listed."""
    at: int
    view: str
    part: int


def _decode(document: Document) -> Place:
    steps, at, part = (checked(document[name], int) for name in ("steps", "at", "part"))
    return Place(checked(document["board"], str), steps, at, checked(document["view"], str), part)


PLACE = Kind("solver-place", Place._asdict, _decode)


def keep_place(tab_store: Store, walk: Walk | None) -> None:
    if walk is None:
        tab_store.remove(PLACE)
    else:
        board = _name_of(walk.positions[0])
        tab_store.write(PLACE, Place(board, len(walk.steps), walk.at, walk.view, walk.part))


def place_in(tab_store: Store, position: Position) -> Place | None:
    place = tab_store.read(PLACE)
    return place if place and place.board == _name_of(position) else None


def reopened(position: Position, place: Place, should_stop: ShouldStop = never) -> Walk:
    verdict = examine(position, should_stop)
    is_ending = place.view == "ending"
    steps = deduce(position, verdict, place.steps, should_stop)
    walk = Walk(verdict, (position,)).extended(steps, is_ending or not verdict.agreeing)
    walk = walk.to(place.at + is_ending)
    if place.view == "answer":
        return walk.answered(place.part % 2)
    return walk.replayed(place.part + 1) if place.view == "replay" else walk


def _name_of(position: Position) -> str:
    return f"{to_code(position.puzzle)} {position.tents:x} {position.grass:x}"
