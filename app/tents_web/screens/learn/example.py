"""A lesson: the idea, and a real step to turn back and forth."""

from __future__ import annotations

from collections.abc import Callable

from tents_web.browser.app import App
from tents_web.browser.board import BoardView
from tents_web.model.gestures import TAPS_ONLY, Gesture, Tap
from tents_web.model.learn.diagram import frames
from tents_web.model.learn.lessons import LESSONS
from tents_web.model.learn.positions import example, step_in
from tents_web.screens.learn.page import LessonPage


class Example(LessonPage):
    def __init__(self, app: App, slug: str) -> None:
        super().__init__(app, slug, "example", ("#/learn", "All lessons"))
        position = example(slug)
        self._frames = frames(position, step_in(position))
        self._last = len(self._frames) - 1
        self.fields.text(".idea p", LESSONS[slug].idea)
        self.fields.text(".spotting span", LESSONS[slug].tip)
        self.fields.text("[data-action=onward]", self.onward_label)
        self.fields.show("[data-action=replay]", self._last > 1)
        self._board = BoardView(
            self.scope,
            self.find(".board"),
            self._frames[0].scene,
            self._gesture,
            label="Example",
            policy=TAPS_ONLY,
        )
        actions: dict[str, Callable[[], object]] = {
            "before": lambda: self._show(0),
            "replay": lambda: self._show(self._at % self._last + 1),
            "after": lambda: self._show(self._last),
            "practise": lambda: app.go(f"#/learn/{slug}/practise"),
            "onward": self.go_on,
        }
        self.scope.on_action(self.root, actions)
        self._show(0)

    def _gesture(self, gesture: Gesture) -> None:
        if isinstance(gesture, Tap):
            self._show((self._at + 1) % len(self._frames))

    def _show(self, at: int) -> None:
        self._at, fields = at, self.fields
        scene, text = self._frames[at]
        self._board.show(scene)
        fields.text("[role=status]", text)
        fields.attribute(
            "[role=status]", "data-tone", "fault" if scene.highlights.clash else "hint"
        )
        fields.flag("[data-action=before]", "aria-pressed", at == 0)
        fields.flag("[data-action=after]", "aria-pressed", at == self._last)
        fields.text("[data-action=replay]", "Next step" if 0 < at < self._last else "Replay")
