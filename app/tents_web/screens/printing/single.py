"""Printing one given puzzle, and if asked, its answer."""

from __future__ import annotations

from tents.formats.puzzlink import to_code
from tents.puzzle import Puzzle
from tents_web.browser.app import App
from tents_web.browser.tasks import TaskRunner
from tents_web.model.game.deck import level_in
from tents_web.model.printing.batch import Item, answered
from tents_web.screens.printing.preview import Preview

REMARKS = {
    0: "This puzzle has no solution, so there is no answer to print.",
    1: "",
    2: "This puzzle has more than one solution. The answer shows one.",
}
"""By the number of solutions found."""


class Single(Preview):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        super().__init__(app, "single")
        self._item = Item(puzzle, level_in(app.bank, puzzle))
        self._tasks = TaskRunner(self.scope, self._set_busy)
        is_from_board = app.came_from.startswith(("#/daily", "#/solve"))
        back = app.came_from if is_from_board else f"#/play/{to_code(puzzle)}"
        self.fields.attribute(".up", "href", back)
        self.fields.attribute(".up", "aria-label", "Back to the puzzle")
        self.scope.on(self.root, "change", lambda event: self._update())
        self.scope.on_action(self.root, {"cancel": self._cancel})
        self._cancel()

    def _update(self) -> None:
        if self.inputs("answers").checked:
            self._tasks.run(answered, self._item, then=self._show_answer)
        else:
            self._cancel()

    def _cancel(self) -> None:
        self._tasks.cancel()
        self.inputs("answers").checked = False
        self.show([self._item])

    def _show_answer(self, item: Item) -> None:
        self.show([item], REMARKS[len(item.answers)])

    def _set_busy(self, is_busy: bool) -> None:
        self.show([self._item], "Finding the answer…" if is_busy else "", is_busy)
