"""The Folding Forest: a walk through a paper valley that teaches the rules."""

from tents_web.browser.app import App, Screen
from tents_web.screens.forest.screen import ForestScreen


def open_screen(app: App, argument: str) -> Screen:
    return ForestScreen(app)
