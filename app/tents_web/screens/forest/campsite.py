"""One campsite on the page: its board, its words and its buttons."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tents_web.browser.board import BoardView
from tents_web.browser.dialogs import confirm
from tents_web.browser.dom import Fields, markup
from tents_web.browser.elements import Element
from tents_web.model.forest.camps import CAMPS
from tents_web.model.forest.clearing import Clearing
from tents_web.model.forest.scenery.skin import skin
from tents_web.model.gestures import TAPS_ONLY, Gesture, Tap
from tents_web.model.labels import change_label

if TYPE_CHECKING:
    from tents_web.screens.forest.screen import Forest


class Campsite:
    def __init__(self, forest: Forest, stop: int, section: Element) -> None:
        self._forest, self._stop, self._section = forest, stop, section
        camp = CAMPS[stop - 1]
        self.clearing = clearing = Clearing(camp, forest.app.store)
        self._board: BoardView | None = None
        section.innerHTML = markup(__file__, "campsite")
        self._fields = fields = Fields(section)
        fields.text("h2 span", camp.rule)
        fields.text("h2 small", camp.name)
        fields.text(".lesson", camp.lesson)
        actions: dict[str, Callable[[], object]] = {
            "undo": self.undo,
            "reset": self._ask_to_reset,
            "pairs": lambda: self._do(clearing.toggle_pairs),
        }
        forest.scope.on_action(section, actions)

    def lay_board(self) -> None:
        """Left until the campsite is near, so that the forest opens quickly."""
        if self._board is None:
            clearing = self.clearing
            self._board = BoardView(
                self._forest.scope,
                self._section.querySelector(".board"),
                clearing.remark().scene,
                self._gesture,
                label=f"{clearing.camp.name} board",
                policy=TAPS_ONLY,
                skin=skin(self._stop),
                stops=clearing.patches,
                has_tags=False,
            )
            self.refresh()

    def undo(self) -> None:
        self._do(self.clearing.undo)

    def refresh(self) -> None:
        if self._board is None:
            return
        clearing, fields = self.clearing, self._fields
        scene, text, tone, pairs = clearing.remark()
        before = self._board.scene.position
        self._board.show(scene)
        if before != scene.position:
            self._forest.announce(change_label(before, scene))
        fields.text(".remark span", text)
        fields.text(".pairs", pairs)
        fields.attribute(".note", "data-tone", tone)
        fields.flag("[data-action=undo]", "aria-disabled", not clearing.can_undo)
        fields.flag("[data-action=pairs]", "aria-pressed", clearing.shows_pairs)
        # A list of pairs may need scrolling, which the keyboard must be able to do.
        fields.attribute(".words", "tabindex", "0" if clearing.shows_pairs else "-1")

    def _do(self, change: Callable[[], object]) -> None:
        self._forest.attend(self._stop)
        change()
        self.refresh()
        self._section.querySelector(".words").scrollTop = 0
        self._forest.show_progress()

    def _gesture(self, gesture: Gesture) -> None:
        if isinstance(gesture, Tap):
            self._do(lambda: self.clearing.toggle(gesture.cell))

    def _ask_to_reset(self) -> None:
        clearing = self.clearing
        question = (
            f"{clearing.camp.name} goes back to how you found it. The others stay as they are."
        )
        question += " Its fire stays lit." * clearing.is_lit
        scope = self._forest.scope
        confirm(scope, "Reset this clearing?", question, "Reset", lambda: self._do(clearing.reset))
