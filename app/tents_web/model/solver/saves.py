"""Saved drafts. Only an edit overwrites a draft, and only from the tab that last read it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tents.formats.limits import sized
from tents_web.model.solver.draft import Draft, assembled
from tents_web.model.store import Document, Kind, Store, checked, checked_amount


class SavedDraft(NamedTuple):
    draft: Draft
    edited_at: float = 0


def _encode(saved: SavedDraft) -> Document:
    (puzzle, tents, grass), texts = saved.draft
    return {
        "size": [puzzle.width, puzzle.height],
        "numbers": texts,
        "layers": [f"{cells:x}" for cells in (puzzle.trees, tents, grass)],
        "edited_at": saved.edited_at,
    }


def _decode(document: Document) -> SavedDraft:
    grid = sized(*(checked(side, int) for side in document["size"]))
    texts = tuple(checked(text, str) for text in document["numbers"])
    trees, tents, grass = (int(cells, 16) for cells in document["layers"])
    filled = trees | tents | grass
    if len(texts) != len(grid.lines) or filled & ~grid.all or filled != trees + tents + grass:
        raise ValueError("does not fit its board")
    draft = assembled(grid, texts, trees, tents, grass)
    return SavedDraft(draft, checked_amount(document["edited_at"]))


def _place(store: Store, imported: dict[str, SavedDraft]) -> Iterator[tuple[str, SavedDraft]]:
    """Each imported draft that is not here already, under a free name."""
    here = store.read_all(DRAFT)
    names, drafts = set(here), {saved.draft for saved in here.values()}
    for wanted, saved in imported.items():
        if saved.draft in drafts:
            continue
        name = wanted if wanted.isascii() and wanted.isalnum() else "i"  # It goes into an address.
        while name in names:
            name += f"i{len(names)}"
        names.add(name)
        drafts.add(saved.draft)
        yield name, saved


DRAFT: Kind[SavedDraft] = Kind("draft", _encode, _decode, place=_place)
OWN = Kind[str]("own-draft", lambda name: {"name": name}, lambda it: checked(it["name"], str))
"""The draft that the solver opens by default. Each tab has one; a new tab takes the shared one."""


def saved_drafts(store: Store) -> dict[str, SavedDraft]:
    """The drafts that are not empty, by name, the latest first."""
    found = (item for item in store.read_all(DRAFT).items() if not item[1].draft.is_empty)
    return dict(sorted(found, key=lambda item: -item[1].edited_at))


class DraftHandle:
    """Where one draft is saved, and what was last saved there. An unedited link has no name."""

    def __init__(self, name: str = "", saved: Draft | None = None) -> None:
        self.name = name
        self.saved = saved


class DraftStore:
    """The saved drafts as one tab sees them."""

    def __init__(
        self, store: Store, tab_store: Store, random: Callable[[], float], now: Callable[[], float]
    ) -> None:
        self.store, self.tab_store, self._random, self._now = store, tab_store, random, now
        named = (name for name in (tab_store.read(OWN), store.read(OWN)) if name)
        own = next(filter(self.read, named), None) or next(iter(saved_drafts(store)), None)
        self.own = own or self.fresh_name()
        """The name of the draft that the solver opens by default in this tab."""
        tab_store.write(OWN, self.own)

    @property
    def has_own(self) -> bool:
        draft = self.read(self.own)
        return draft is not None and not draft.is_empty

    def read(self, name: str) -> Draft | None:
        saved = self.store.read(DRAFT, name)
        return saved.draft if saved else None

    def make_own(self, name: str) -> None:
        """Open this draft by default in this tab, and unless it is empty, in new tabs too."""
        if name != self.own:
            self.own = name
            self.tab_store.write(OWN, name)
        if self.has_own:
            self.open_in_new_tabs(name)

    def open_in_new_tabs(self, name: str) -> None:
        self.store.write(OWN, name)

    def fresh_name(self) -> str:
        return f"{int(self._random() * 2**40):010x}"

    def is_stale(self, handle: DraftHandle) -> bool:
        """Whether the saved draft has changed since this handle read or wrote it."""
        return bool(handle.name) and self.read(handle.name) != handle.saved

    def save(self, handle: DraftHandle, draft: Draft) -> None:
        """Save a draft, under a new name if it has none or if another tab has changed it."""
        is_own = handle.name == self.own
        if not handle.name or self.is_stale(handle):
            is_own |= not self.has_own
            handle.name = self.fresh_name()
        self.store.write(DRAFT, SavedDraft(draft, self._now()), handle.name)
        handle.saved = draft
        if is_own:
            self.make_own(handle.name)

    def discard(self, name: str) -> None:
        self.store.remove(DRAFT, name)
