# mypy: ignore-errors
"""Printing several new puzzles: from the bank at once, or made one by one in the worker."""

from __future__ import annotations

from random import random

from tents_web.browser import jobs
from tents_web.browser.app import App
from tents_web.browser.elements import Event
from tents_web.browser.scope import guarded, report
from tents_web.model.game.deck import CHOICE, Choice
from tents_web.model.printing.batch import Item, drawn, made
from tents_web.screens.printing.preview import Preview


class Sheet(Preview):
    def __init__(self, app: App) -> None:
        super().__init__(app, "sheet")
        self._items: list[Item] = []
        self._job: jobs.Job | None = None
        if last := app.store.read(CHOICE):
            # A value that no button has, such as a custom size, leaves the default selected.
            self.inputs("size").value, self.inputs("level").value = last.width, last.level
        self.scope.on(self.root, "change", self._changed)
        self.scope.on_action(self.root, {"again": self._start_over, "cancel": self._cancel})
        self.scope.on_close(self._stop)
        self._start_over()

    def _changed(self, event: Event) -> None:
        if event.target.name == "answers":
            self._refresh()
        else:
            self._start_over()

    def _start_over(self) -> None:
        self._stop()
        size, level = int(self.inputs("size").value), self.inputs("level").value
        self._choice, self._count = Choice(size, size, level), int(self.inputs("count").value)
        self._items = drawn(self._choice.codes(self.app.bank), level, self._count, random)
        self._carry_on()

    def _carry_on(self) -> None:
        self._job = None
        if len(self._items) < self._count:
            self._job = jobs.run(
                made,
                self._choice,
                int(random() * 2**48),
                then=lambda item: guarded(self._take, item),
                failed=self._fail,
            )
        self._refresh()

    def _take(self, item: Item) -> None:
        self._items.append(item)
        self._carry_on()

    def _fail(self, error: Exception) -> None:
        self._cancel()
        report(error)

    def _cancel(self) -> None:
        self._stop()
        self._refresh()

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None

    def _refresh(self) -> None:
        ready, note = len(self._items), ""
        if self._job:
            note = f"Making puzzle {ready + 1} of {self._count}…"
        elif ready < self._count:
            note = "Stopped."
        self.show(self._items, note, is_busy=self._job is not None)
        self.fields.show("[data-action=again]", self._job is None)
