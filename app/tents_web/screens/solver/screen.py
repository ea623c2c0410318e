"""The solver screen: ties a desk to the board, its number fields and the controls."""

from __future__ import annotations

from collections.abc import Callable
from random import random
from time import time

from pyscript import document

from tents_web.browser.app import App, Screen
from tents_web.browser.board import BoardView
from tents_web.browser.dom import NO_SCROLL, Fields, markup
from tents_web.browser.elements import KeyEvent
from tents_web.browser.keyboard import name_of
from tents_web.model.solver.desk import Desk, Page
from tents_web.model.solver.place import keep_place
from tents_web.model.solver.shelf import Shelf
from tents_web.model.solver.telling import Message, Telling, tell_draft, tell_walk
from tents_web.model.viewport import Viewport
from tents_web.screens.solver.entering import Entering
from tents_web.screens.solver.explaining import Explaining
from tents_web.screens.solver.numbers import NumberFields
from tents_web.screens.solver.transfer import Transfer

WORKING = Message("Working…", "This one takes some thought. Any edit cancels it.")
NOTHING = Message("The board is empty", "Enter a puzzle first, or try the example.", "hint")
KEYS = {"undo": "undo", "redo": "redo", "e": "explain", "a": "answer", "z": "zoom"}
WALKING_KEYS = {"left": "previous", "right": "next", "up": "previous", "down": "next"}


class Solver(Screen):
    _left: Desk | None = None
    """The desk as it was left, so that a visit to a lesson or the game disturbs nothing."""

    def __init__(self, app: App, argument: str) -> None:
        self.desk = Solver._left = desk = self._open(app, argument)
        super().__init__(app, "Solver", "solver", markup(__file__, "solver"))
        self.fields = Fields(self.root)
        self._page = desk.page
        self._telling = self._tell(desk.page)
        self._notice: Message | None = None
        self.entering = Entering(self)
        self.explaining = Explaining(self)
        self.numbers = NumberFields(self)
        self.board = BoardView(
            self.scope,
            self.find(".board"),
            self._telling.scene,
            self.entering.gesture,
            least_gutter=30,
            on_key=self.entering.press,
            on_view=self._show_view,
        )
        self.actions: dict[str, Callable[[], object]] = {
            "zoom": self._toggle_zoom,
            **self.entering.actions,
            **self.explaining.actions,
            **Transfer(self).actions,
        }
        self.scope.on_action(self.root, self.actions)
        self.scope.on(document, "keydown", self._key_down)
        if desk.view:
            self.board.resume(desk.view)
        self.scope.on_close(self._leave)
        self.refresh()
        self.explaining.resume()

    def doing(self, change: Callable[[], object]) -> Callable[[], None]:
        """An action that changes the desk, and then shows the result."""

        def action() -> None:
            self.board.interrupt()
            change()
            self.say(None)

        return action

    def say(self, notice: Message | None) -> None:
        """Put a message in place of the usual one, until something next changes."""
        self._notice = notice
        self.refresh()

    def has_puzzle(self) -> bool:
        """Whether what is on screen can be taken as a puzzle. If not, this says why."""
        draft = self.desk.draft
        if typos := draft.typos():
            self.say(None)
            self.numbers.focus(next(iter(typos)))
        elif draft.is_empty:
            self.say(NOTHING)
        return not (typos or draft.is_empty or self.entering.objects_to_size())

    def refresh(self) -> None:
        desk, fields, focused = self.desk, self.fields, document.activeElement
        is_news = desk.page != self._page
        if is_news:
            self._page, self._telling = desk.page, self._tell(desk.page)
            self.explaining.cancel()
            keep_place(self.app.tab_store, desk.walk)
        if desk.address != self.app.address:
            self.app.rename(desk.address)
        scene, message = self._telling
        if scene is not self.board.scene:
            self.board.show(scene)
        self.numbers.show(desk.draft, scene)
        message = WORKING if self.explaining.is_busy else self._notice or message
        fields.text("[role=status] b", message.title)
        fields.text("[role=status] span", message.text)
        fields.attribute(".message", "data-tone", message.tone)
        fields.attribute(".strips", "data-view", self.explaining.strip)
        self.entering.refresh()
        self.explaining.refresh()
        if is_news and desk.walk:
            self.board.reveal(self._telling.subject)
            self.find(".panel").scrollTop = self.find(".message").scrollTop = 0
        if focused.closest("#solver button") and not focused.offsetParent:
            self.explaining.default_control().focus(NO_SCROLL)

    def _open(self, app: App, argument: str) -> Desk:
        left = Solver._left
        is_return = left and left.address == app.address and app.handed_position is None
        if left and is_return and not left.shelf.is_stale(left.page.slot):
            return left
        return Desk(Shelf(app.store, app.tab_store, random, time), argument, app.handed_position)

    def _leave(self) -> None:
        self.desk.view = self.board.view

    def _tell(self, page: Page) -> Telling:
        return tell_walk(page.walk) if page.walk else tell_draft(page.draft)

    def _toggle_zoom(self) -> None:
        """In on what is being explained, if anything is."""
        board = self.board
        cells = board.view.grid.cells(self._telling.subject) or [board.cursor]
        board.interrupt()
        board.resume(board.view.toggled(cells[len(cells) // 2]))

    def _show_view(self, view: Viewport) -> None:
        self.numbers.place(view)
        self.fields.attribute(".easel", "style", f"--drawn:{view.height}px auto/{view.width}px")
        self.fields.show("[data-action=zoom]", view.needs_zoom or view.is_zoomed)
        self.fields.flag("[data-action=zoom]", "aria-pressed", view.is_zoomed)

    def _key_down(self, event: KeyEvent) -> None:
        name = name_of(event)
        is_typing = event.target.closest("input:not([type=radio])") and name not in ("undo", "redo")
        if is_typing or document.querySelector("dialog[open]"):
            return
        can_walk = self.desk.walk and not event.target.closest("input, .message:focus")
        if action := KEYS.get(name) or (can_walk and WALKING_KEYS.get(name)):
            event.preventDefault()
            self.actions[action]()
