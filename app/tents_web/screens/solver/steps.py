# mypy: ignore-errors
"""The list of steps so far. Each can be gone back to, and links to its lesson."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from pyscript import document

from tents.step import Step
from tents.wording.titles import LEVEL_OF, TITLES
from tents_web.browser.dom import NO_SCROLL
from tents_web.browser.elements import Element, Event
from tents_web.model.solver.walk import Walk

if TYPE_CHECKING:
    from tents_web.screens.solver.screen import Solver


def lesson_of(step: Step) -> str | None:
    return None if step.technique == "reveal" else f"#/learn/{step.technique}"


class StepList:
    def __init__(self, solver: Solver, on_choice: Callable[[int], object]) -> None:
        self._fields = solver.fields
        self._list = solver.find(".steps")
        self._template = solver.find("template").content.firstElementChild
        self._on_choice = on_choice
        self._steps: tuple[Step, ...] = ()
        self._place: tuple[int, bool] | None = None
        self._current: Element = None
        solver.scope.on(self._list, "click", self._click)

    def show(self, walk: Walk | None) -> None:
        steps = walk.steps if walk else ()
        self._fields.show(".steps", bool(steps))
        if steps[: len(self._steps)] != self._steps:
            self._list.replaceChildren()
            self._steps, self._place = (), None
        for number, step in enumerate(steps[len(self._steps) :], len(self._steps) + 1):
            self._list.append(self._item(number, step))
        self._steps = steps
        if walk and steps and (place := (max(walk.at, 1), bool(walk.step))) != self._place:
            self._place = place
            self._mark(*place)

    def _item(self, number: int, step: Step) -> Element:
        item = self._template.cloneNode(True)
        title, link = TITLES[step.technique], item.lastElementChild
        item.className = LEVEL_OF[step.technique]
        parts = item.firstElementChild.children
        for part, text in zip(parts, (str(number), title, step.text), strict=True):
            part.textContent = text
        if lesson := lesson_of(step):
            link.href, link.ariaLabel = lesson, f"Lesson: {title}"
        else:
            link.remove()
        return item

    def _mark(self, number: int, is_on_show: bool) -> None:
        """Only this step is in the order of the Tab key; the arrow keys reach the rest."""
        had_focus = self._list.contains(document.activeElement)
        item = self._list.children.item(number - 1)
        for it in filter(None, (self._current, item)):
            it.firstElementChild.ariaCurrent = "step" if it is item and is_on_show else "false"
            for control in it.children:
                control.tabIndex = 0 if it is item else -1
        self._current = item
        if had_focus:
            item.firstElementChild.focus(NO_SCROLL)
        # Not scrollIntoView, which would scroll the message out of a small panel too.
        top, room = item.offsetTop, self._list.clientHeight - item.offsetHeight
        self._list.scrollTop = min(top, max(self._list.scrollTop, top - room))

    def _click(self, event: Event) -> None:
        if button := event.target.closest("button"):
            self._on_choice(int(button.firstElementChild.textContent))
