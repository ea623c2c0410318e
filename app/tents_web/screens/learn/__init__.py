"""Learn: `#/learn`, `#/learn/<technique>` and `#/learn/<technique>/practise`."""

from __future__ import annotations

from tents_web.browser.app import App, Screen
from tents_web.browser.dom import toast
from tents_web.model.learn.lessons import LESSONS
from tents_web.screens.learn.contents import PARTS, Contents
from tents_web.screens.learn.example import Example
from tents_web.screens.learn.exercise import Exercise

NO_LESSON = "There is no lesson at that address. Here are all of them."


def open_screen(app: App, argument: str) -> Screen:
    slug, _, part = argument.partition("/")
    if slug in LESSONS:
        return Exercise(app, slug) if part == "practise" else Example(app, slug)
    if slug and slug not in PARTS:
        app.rename("#/learn")
        toast("A tent given away takes no technique." if slug == "reveal" else NO_LESSON)
        slug = ""
    return Contents(app, slug)
