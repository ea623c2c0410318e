"""Keeps the second tap of a double tap off whatever the first one put under the finger."""

from __future__ import annotations

from math import dist
from typing import NamedTuple

from pyscript import document, window

from tents_web.browser.elements import Element, MouseEvent, PointerEvent
from tents_web.browser.scope import Scope
from tents_web.model.viewport import Point

INTERVAL_MS = 350
_CONTROLS = "a, button, input, label, select, summary, textarea"


class _Control(NamedTuple):
    """A button with another text is another control, unless it is marked `data-repeats`."""

    element: Element
    text: str


def _control_of(target: Element) -> _Control:
    if control := target.closest(_CONTROLS):
        return _Control(
            control, "" if control.hasAttribute("data-repeats") else control.textContent
        )
    return _Control(target.closest(".board") or target, "")


class DoubleTapGuard:
    """Lets a repeated tap through only if it lands on the same control as the first."""

    def __init__(self, scope: Scope) -> None:
        self._first: tuple[Point, _Control] | None = None
        self._time = 0.0
        self._drops_click = False
        self._restart_soon = scope.timer(self._restart)
        scope.intercept(window, "pointerdown", self._down)
        scope.intercept(window, "click", self._click)
        scope.intercept(window, "keydown", lambda event: self._forget())

    def _forget(self) -> None:
        """Other input has come between the taps, so they are no double tap."""
        self._first = None

    def _down(self, event: PointerEvent) -> None:
        self._drops_click = event.isPrimary and self._is_misled(event)
        if self._drops_click:
            event.preventDefault()
            event.stopPropagation()

    def _click(self, event: MouseEvent) -> None:
        """A click with no `detail` comes from the keyboard or a script."""
        if not event.detail:
            return
        if self._drops_click:
            self._drops_click = False
            event.preventDefault()
            event.stopPropagation()
        elif event.target.closest(f"{_CONTROLS}, dialog"):
            self._first = (event.clientX, event.clientY), _control_of(event.target)
            self._time = event.timeStamp
            self._restart_soon(0)
        else:
            self._first = None

    def _restart(self) -> None:
        """Count from when the first tap's work is done, since nobody saw its result before."""
        self._time = max(self._time, window.performance.now())

    def _is_misled(self, event: PointerEvent) -> bool:
        if self._first is None:
            return False
        if event.timeStamp - self._time > INTERVAL_MS:
            self._first = None
            return False
        point, first = self._first
        # A finger lifts between taps, and a mouse stays where it is.
        reach = 4 if event.pointerType == "mouse" else 28
        if dist(point, (event.clientX, event.clientY)) > reach:
            self._forget()
            return False
        # A neighbour of a control that still stands was there to be seen all along.
        return _control_of(document.elementFromPoint(*point) or event.target) != first
