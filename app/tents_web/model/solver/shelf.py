"""Where drafts are kept. Only an edit to a draft ever overwrites it, and only from one tab."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tents.formats.limits import sized
from tents_web.model.solver.draft import Draft, assembled
from tents_web.model.store import Document, Kind, Store, checked, checked_amount


class Kept(NamedTuple):
    draft: Draft
    edited_at: float = 0


def _encode(kept: Kept) -> Document:
    (puzzle, tents, grass), texts = kept.draft
    return {
        "size": [puzzle.width, puzzle.height],
        "numbers": texts,
        "layers": [f"{cells:x}" for cells in (puzzle.trees, tents, grass)],
        "edited_at": kept.edited_at,
    }


def _decode(document: Document) -> Kept:
    grid = sized(*(checked(side, int) for side in document["size"]))
    texts = tuple(checked(text, str) for text in document["numbers"])
    trees, tents, grass = (int(cells, 16) for cells in document["layers"])
    filled = trees | tents | grass
    if len(texts) != len(grid.lines) or filled & ~grid.all or filled != trees + tents + grass:
        raise ValueError("does not fit its board")
    return Kept(assembled(grid, texts, trees, tents, grass), checked_amount(document["edited_at"]))


DRAFT = Kind("draft", _encode, _decode)
OWN = Kind[str]("own-draft", lambda name: {"name": name}, lambda it: checked(it["name"], str))
"""The draft that `#/solve` opens. Each tab has its own, and a new tab starts from the shared."""


class Slot:
    """The place of one draft. A puzzle that is only being looked at has no name yet."""

    def __init__(self, name: str = "", saved: Draft | None = None) -> None:
        self.name = name
        self.saved = saved


class Shelf:
    def __init__(
        self, store: Store, tab_store: Store, random: Callable[[], float], now: Callable[[], float]
    ) -> None:
        self._store, self.tab_store, self._random, self._now = store, tab_store, random, now
        named = (name for name in (tab_store.read(OWN), store.read(OWN)) if name)
        own = next(filter(self.read, named), None) or next(iter(self.drafts()), None)
        self.adopt(own or self.fresh_name())

    @property
    def has_own(self) -> bool:
        draft = self.read(self.own)
        return draft is not None and not draft.is_empty

    def read(self, name: str) -> Draft | None:
        kept = self._store.read(DRAFT, name)
        return kept.draft if kept else None

    def drafts(self) -> dict[str, Kept]:
        """By name, the latest first."""
        found = self._store.read_all(DRAFT)
        return dict(sorted(found.items(), key=lambda item: -item[1].edited_at))

    def adopt(self, name: str) -> None:
        self.own = name
        self.tab_store.write(OWN, name)

    def open_next_time(self, name: str) -> None:
        self._store.write(OWN, name)

    def fresh_name(self) -> str:
        return f"{int(self._random() * 2**40):010x}"

    def is_stale(self, slot: Slot) -> bool:
        """Whether another tab has changed this draft since it was read."""
        return bool(slot.name) and self.read(slot.name) != slot.saved

    def keep(self, slot: Slot, draft: Draft) -> None:
        """Save a draft; beside its old self if another tab has changed that."""
        if not slot.name or self.is_stale(slot):
            is_own = slot.name == self.own or not self.has_own
            slot.name = self.fresh_name()
            if is_own:
                self.adopt(slot.name)
        self._store.write(DRAFT, Kept(draft, self._now()), slot.name)
        slot.saved = draft
        if slot.name == self.own and not draft.is_empty:
            self.open_next_time(slot.name)

    def discard(self, name: str) -> None:
        self._store.remove(DRAFT, name)


def place_for_import(store: Store, name: str, kept: Kept) -> str:
    """A free name for an imported draft, or none if the same draft is here already."""
    here = store.read_all(DRAFT)
    if any(it.draft == kept.draft for it in here.values()):
        return ""
    name = name if name.isascii() and name.isalnum() else "i"  # It goes into an address.
    while name in here:
        name += "i"
    return name
