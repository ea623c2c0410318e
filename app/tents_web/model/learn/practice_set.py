"""A lesson's exercises: which one is open, and which have been practised."""

from __future__ import annotations

from functools import partial

from tents_web.model.learn.positions import exercise_entries, exercises_done, from_entry
from tents_web.model.learn.practice import Practice
from tents_web.model.learn.progress import note_practised, practised
from tents_web.model.settings import Settings
from tents_web.model.store import Store


class PracticeSet:
    def __init__(self, technique: str, store: Store, settings: Settings) -> None:
        self.technique, self._store, self.settings = technique, store, settings
        self.at = -1
        self.practice: Practice
        self.open_next()

    @property
    def done(self) -> list[bool]:
        """For each exercise, whether it has been practised, in this tab or any other."""
        return exercises_done(self.technique, practised(self._store, self.technique))

    def open_next(self) -> None:
        """The next exercise not yet practised, or with all of them practised, simply the next."""
        done = self.done
        ahead = [(self.at + 1 + step) % len(done) for step in range(len(done))]
        self.at = next((at for at in ahead if not done[at]), ahead[0])
        entry = exercise_entries(self.technique)[self.at]
        save = partial(note_practised, self._store, self.technique, entry)
        self.practice = Practice(self.technique, from_entry(entry), self.settings, save)

    def use_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.practice.use_settings(settings)
