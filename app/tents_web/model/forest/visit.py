"""One visit to the forest: its six camps, and where the visitor stands."""

from __future__ import annotations

from tents_web.model.forest.camera import nearest_stop
from tents_web.model.forest.camp_play import CampPlay
from tents_web.model.forest.camps import CAMPS
from tents_web.model.forest.saves import PLACE, SavedPlace
from tents_web.model.game.deck import CHOICE, Choice
from tents_web.model.store import Store

FIRST_GAME = Choice(5, 5, "easy")


class ForestVisit:
    def __init__(self, store: Store, tab_store: Store) -> None:
        self._store, self._tab_store = store, tab_store
        self.camps = {stop: CampPlay(camp, store) for stop, camp in enumerate(CAMPS, 1)}
        here = tab_store.read(PLACE) or store.read(PLACE) or SavedPlace()
        self.stop = nearest_stop(here.stop)
        self.is_simple = here.is_simple

    @property
    def lit_stops(self) -> list[int]:
        return [stop for stop, camp in self.camps.items() if camp.is_lit]

    def catch_up(self) -> None:
        """Take up what another tab or an import has changed."""
        for camp in self.camps.values():
            camp.load()

    def save_place(self) -> None:
        for store in self._store, self._tab_store:
            store.write(PLACE, SavedPlace(self.stop, self.is_simple))

    def leave_for_the_game(self) -> None:
        """Have the start screen offer a small, easy puzzle to one who has never chosen any."""
        if self._store.read(CHOICE) is None:
            self._store.write(CHOICE, FIRST_GAME)
