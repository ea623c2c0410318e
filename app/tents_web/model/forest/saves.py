"""What the forest remembers: a document for each camp, and where the visitor stands."""

from __future__ import annotations

from typing import NamedTuple

from tents.grid import Cells
from tents_web.model.forest.camps import CAMPS
from tents_web.model.store import Document, Kind, Store, checked


class Pitch(NamedTuple):
    tents: Cells
    is_lit: bool
    """Whether the camp has ever been solved."""


def _decode_pitch(document: Document) -> Pitch:
    return Pitch(checked(document["tents"], int), checked(document["is_lit"], bool))


def _prefer_lit(here: Pitch, imported: Pitch) -> Pitch:
    return imported if imported.is_lit and not here.is_lit else here


class Whereabouts(NamedTuple):
    stop: int = 0
    is_simple: bool = False


def _decode_whereabouts(document: Document) -> Whereabouts:
    return Whereabouts(checked(document["stop"], int), checked(document["is_simple"], bool))


PITCH = Kind("camp", Pitch._asdict, _decode_pitch, _prefer_lit)
WHEREABOUTS = Kind("forest", Whereabouts._asdict, _decode_whereabouts)


def are_all_camps_lit(store: Store) -> bool:
    saves = (store.read(PITCH, camp.id) for camp in CAMPS)
    return all(save and save.is_lit for save in saves)
