"""The solver: `#/solve`, `#/solve/<code>`, and for a kept draft `#/solve/draft/<name>`."""

from __future__ import annotations

from tents_web.browser.app import App, Screen
from tents_web.screens.solver.screen import Solver


def open_screen(app: App, argument: str) -> Screen:
    return Solver(app, argument)
