"""What can make a screen out of date while it stands still: another tab, or a new day."""

from __future__ import annotations

from collections.abc import Callable

from pyscript import document, window

from tents_web.browser.scope import Scope

_DAY_CHECK = 30
"""Seconds between looks at the date. A timer set for midnight would be late after a sleep."""


def on_outside_change(scope: Scope, handler: Callable[[], object]) -> None:
    """Call `handler` when storage or the date may have changed, and the page is on view."""
    day = _day()

    def notify() -> None:
        nonlocal day
        if not document.hidden:
            day = _day()
            handler()

    def check_day() -> None:
        check_in(_DAY_CHECK)
        if day != _day():
            notify()

    # One move writes several keys, and an import thousands.
    notify_in, check_in = scope.timer(notify), scope.timer(check_day)
    scope.on(window, "storage", lambda event: notify_in(0.03))
    scope.on(document, "visibilitychange", lambda event: notify())
    scope.on(window, "focus", lambda event: check_day())
    check_in(_DAY_CHECK)


def _day() -> str:
    return str(window.Date.new().toDateString())
