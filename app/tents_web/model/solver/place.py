"""A reader's place in an explanation, from which it is worked out again after a reload."""

from __future__ import annotations

from typing import NamedTuple

from tents.puzzle import Position
from tents_web.model.solver.draft import position_key
from tents_web.model.solver.explanation import Explanation
from tents_web.model.store import Document, Kind, Store, checked


class ReadingPlace(NamedTuple):
    position: str
    steps: int
    """How many had been deduced."""
    listed: int
    at: int
    stage: str
    part: int

    def reached_in(self, explanation: Explanation) -> Explanation:
        """The same place in a fresh explanation, whose steps an update may have changed."""
        there = explanation.to(self.listed).to(self.at + (self.stage == "ending"))
        analysis = there.analysis
        match self.stage:
            case "verdict":
                return there.showing("verdict").turned_to_suspect(self.part)
            case "answer":
                return there.showing("answer", self.part % max(1, len(analysis.solutions)))
            case "replay":
                return there.replayed(1).replayed(self.part)
            case "look" | "reason" if there.at < len(there.steps) or analysis.mistake:
                return there.showing(self.stage)
        return there


def _decode(document: Document) -> ReadingPlace:
    steps, listed, at, part = (
        abs(checked(document[name], int)) for name in ("steps", "listed", "at", "part")
    )
    position, stage = checked(document["position"], str), checked(document["stage"], str)
    return ReadingPlace(position, steps, listed, at, stage, part)


_PLACE = Kind("reading-place", ReadingPlace._asdict, _decode)


def save_place(tab_store: Store, explanation: Explanation | None) -> None:
    if explanation is None:
        tab_store.remove(_PLACE)
        return
    it = explanation
    key = position_key(it.positions[0])
    tab_store.write(_PLACE, ReadingPlace(key, len(it.steps), it.listed, it.at, it.stage, it.part))


def saved_place(tab_store: Store, position: Position) -> ReadingPlace | None:
    place = tab_store.read(_PLACE)
    return place if place and place.position == position_key(position) else None
