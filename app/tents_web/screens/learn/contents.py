# mypy: ignore-errors
"""The front of Learn: the list of lessons, and beside it the pages that are only read."""

from __future__ import annotations

from functools import partial

from tents.wording.titles import LEVEL_OF, TITLES
from tents_web.browser.app import App
from tents_web.browser.dom import NO_SCROLL, markup
from tents_web.browser.panels.rules import guide
from tents_web.model.learn.lessons import CHAPTERS, LESSONS, ORDER
from tents_web.model.learn.positions import example, exercises, step_in
from tents_web.model.learn.progress import practised
from tents_web.model.learn.thumbnail import thumbnail
from tents_web.screens.learn.page import Page
from tents_web.screens.learn.pips import pips

PARTS = ("rules", "questions", "how-it-works")
"""What follows the lessons on the page. Each has an address that opens the page there."""


class Contents(Page):
    def __init__(self, app: App, part: str) -> None:
        super().__init__(app, "Learn", markup(__file__, "contents"), ("#/play", "Start screen"))
        self.root.className = "contents"
        self.find(".chapters").innerHTML = "".join(map(self._chapter, CHAPTERS))
        self.find(".guides").innerHTML = guide()
        self._suggest()
        self._open_at(part)
        self.scope.on_action(self.root, {it: partial(self._open_at, it) for it in PARTS})

    def _chapter(self, level: str) -> str:
        name, summary = CHAPTERS[level]
        cards = "".join(self._card(slug) for slug in ORDER if LEVEL_OF[slug] == level)
        return f'<h3>{name}</h3><p class="muted">{summary}</p><ul class="lessons">{cards}</ul>'

    def _card(self, slug: str) -> str:
        position = example(slug)
        return (
            f'<li><a class="card" href="#/learn/{slug}">{thumbnail(position, step_in(position))}'
            f"<span><b>{TITLES[slug]}</b> <small>{LESSONS[slug].gist}</small>"
            f"{pips(practised(self.app.store, slug), len(exercises(slug)))}</span></a></li>"
        )

    def _suggest(self) -> None:
        fresh = [slug for slug in ORDER if not practised(self.app.store, slug)]
        done = len(ORDER) - len(fresh)
        text = f"{done} of {len(ORDER)} lessons practised."
        self.fields.text("[role=status]", text if done else f"{len(ORDER)} short lessons.")
        self.fields.show(".suggestion", bool(fresh))
        if fresh:
            self.fields.text(".suggestion", f"Next: {TITLES[fresh[0]]}" if done else "Start here")
            self.fields.attribute(".suggestion", "href", f"#/learn/{fresh[0]}")

    def _open_at(self, part: str) -> None:
        """At the part asked for, or at the card of the lesson just left."""
        left = self.app.came_from.removesuffix("/practise")
        if part:
            heading = self.find(f"#{part}")
            heading.scrollIntoView()
            heading.focus(NO_SCROLL)
        elif left.removeprefix("#/learn/") in LESSONS:
            self.find(f'.lessons [href="{left}"]').focus()
