# mypy: ignore-errors
"""What the pages of Learn have in common."""

from __future__ import annotations

from tents.wording.titles import LEVEL_OF, TITLES
from tents_web.browser.app import App, Screen
from tents_web.browser.dom import Fields, markup
from tents_web.model.learn.lessons import CHAPTERS, ORDER, following
from tents_web.model.learn.progress import way_back


class Page(Screen):
    """A heading row over some markup, with a way back to the game if that is where we came from."""

    def __init__(self, app: App, title: str, body: str, up: tuple[str, str]) -> None:
        """`up` is the address and name of the page above this one."""
        super().__init__(app, title, "learn", markup(__file__, "page") + body)
        self.fields = fields = Fields(self.root)
        fields.text("h1 span", title)
        for name, value in zip(("href", "aria-label"), up, strict=True):
            fields.attribute(".up", name, value)
        if way := way_back(app.tab_store, app.came_from):
            fields.text("[data-action=return]", way.label)
            fields.show("[data-action=return]", True)
            self.scope.on_action(self.root, {"return": lambda: app.go(way.address)})


class LessonPage(Page):
    """A board beside a few words: a lesson's example, or its practice."""

    def __init__(self, app: App, slug: str, name: str, up: tuple[str, str]) -> None:
        body = markup(__file__, "lesson") + markup(__file__, name)
        super().__init__(app, TITLES[slug], body, up)
        self.slug = slug
        self.root.className = f"lesson-page {name}"
        level, _ = CHAPTERS[LEVEL_OF[slug]]
        self.fields.text("h1 small", f"{level} · {ORDER.index(slug) + 1} of {len(ORDER)}")

    def go_on(self) -> None:
        """To the next lesson, or after the last to the list."""
        slug = following(self.slug)
        self.app.go(f"#/learn/{slug}" if slug else "#/learn")

    @property
    def onward_label(self) -> str:
        return "Next lesson" if following(self.slug) else "All lessons"
