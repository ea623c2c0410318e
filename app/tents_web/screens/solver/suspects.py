"""The list of a puzzle's likely slips. Pressing one tries its correction."""

from __future__ import annotations

from collections.abc import Callable

from tents_web.browser.dom import Fields, add
from tents_web.browser.elements import Element, Event
from tents_web.browser.scope import Scope
from tents_web.model.solver.view import SuspectRows


class SuspectList:
    def __init__(
        self, scope: Scope, root: Element, fields: Fields, on_choice: Callable[[int], object]
    ) -> None:
        self._fields, self._on_choice = fields, on_choice
        self._list = root.querySelector(".suspects ol")
        self._texts: tuple[str, ...] = ()
        self._buttons: list[Element] = []
        scope.on(self._list, "click", self._click)

    def draw(self, rows: SuspectRows) -> None:
        self._fields.show(".suspects", bool(rows.texts))
        self._fields.text(".suspects p", rows.reason)
        if rows.texts != self._texts:
            self._texts = rows.texts
            self._list.replaceChildren()
            self._buttons = [self._add(*it) for it in enumerate(rows.texts, 1)]
        for index, button in enumerate(self._buttons):
            button.setAttribute("aria-current", "true" if index == rows.current else "false")

    def _add(self, number: int, text: str) -> Element:
        button = add(add(self._list, "li"), "button")
        add(button, "i", str(number))
        add(button, "span", text)
        return button

    def _click(self, event: Event) -> None:
        if button := event.target.closest("button"):
            self._on_choice(self._buttons.index(button))
