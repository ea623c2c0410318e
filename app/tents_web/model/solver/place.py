"""A reader's place in an explanation, from which it is worked out again after a reload."""

from __future__ import annotations

from typing import NamedTuple

from tents.puzzle import Position
from tents_web.model.solver.draft import draft_of, position_key
from tents_web.model.solver.explanation import Explanation
from tents_web.model.solver.saves import DRAFT, SavedDraft
from tents_web.model.store import Document, Kind, Store, checked


class ReadingPlace(NamedTuple):
    position: str
    steps: int
    """How many had been deduced."""
    listed: int
    at: int
    stage: str
    """The explanation's, or "trial" while the correction of suspect `part` is being tried."""
    part: int

    def reached_in(self, explanation: Explanation) -> Explanation:
        """The same place in a fresh explanation, whose steps an update may have changed."""
        there = explanation.to(self.listed).to(self.at + (self.stage == "ending"))
        analysis = there.analysis
        match self.stage:
            case "verdict" | "trial":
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
_UNTRIED = "untried"


def save_place(tab_store: Store, explanation: Explanation | None) -> None:
    if explanation is None:
        tab_store.remove(_PLACE)
    else:
        tab_store.write(_PLACE, _place_in(explanation, explanation.positions[0]))


def save_trial(tab_store: Store, corrected: Position, tried: Explanation) -> None:
    """Keep the draft as it was before a correction, so that a reload does not make that final."""
    tab_store.write(DRAFT, SavedDraft(draft_of(tried.positions[0])), _UNTRIED)
    tab_store.write(_PLACE, _place_in(tried, corrected)._replace(stage="trial"))


def untried_position(tab_store: Store) -> Position | None:
    saved = tab_store.read(DRAFT, _UNTRIED)
    return saved.draft.position if saved else None


def saved_place(tab_store: Store, position: Position) -> ReadingPlace | None:
    place = tab_store.read(_PLACE)
    return place if place and place.position == position_key(position) else None


def _place_in(it: Explanation, draft: Position) -> ReadingPlace:
    return ReadingPlace(position_key(draft), len(it.steps), it.listed, it.at, it.stage, it.part)
