"""Explain and Show the answer, and the controls that walk through what they find."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from tents_web.browser.elements import Element
from tents_web.browser.tasks import TaskRunner
from tents_web.model.solver.place import keep_place, place_in, reopened
from tents_web.model.solver.telling import Message
from tents_web.model.solver.verdict import Verdict, deduce, examine
from tents_web.model.solver.walk import Walk
from tents_web.screens.solver.steps import StepList, lesson_of

if TYPE_CHECKING:
    from tents.step import Step
    from tents_web.screens.solver.screen import Solver

CANCELLED = Message("Cancelled", "Nothing has changed.")


class Explaining:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._desk = solver.desk
        self.is_busy = False
        self._tasks = TaskRunner(solver.scope, self._set_busy)
        self.cancel = self._tasks.cancel
        self._list = StepList(solver, lambda at: self._change(lambda walk: walk.to(at)))
        self.actions: dict[str, Callable[[], object]] = {
            "explain": lambda: self._examined(self._explain),
            "answer": lambda: self._examined(lambda walk: self._show(walk.answered())),
            "all-steps": lambda: self._examined(self._explain_all),
            "previous": lambda: self._turn(-1),
            "next": lambda: self._turn(1),
            "replay": lambda: self._change(lambda walk: walk.replayed(1)),
            "end-replay": lambda: self._change(lambda walk: walk.to(walk.at)),
            "first-solution": lambda: self._change(lambda walk: walk.answered(0)),
            "second-solution": lambda: self._change(lambda walk: walk.answered(1)),
            "edit": lambda: self._show(None),
            "unmark": solver.doing(self._unmark),
            "cancel": self._give_up,
        }

    @property
    def strip(self) -> str:
        """Which row of controls suits what is on show."""
        walk = self._desk.walk
        if walk is None or walk.verdict.diagnosis:
            return "entering"
        if walk.view == "answer":
            return "comparing" if len(walk.verdict.solutions) > 1 else "walking"
        return "replaying" if walk.view == "replay" else "walking"

    def default_control(self) -> Element:
        """Where the focus goes when the button that had it is put away."""
        if self.strip == "replaying":
            return self._solver.find(".replaying [data-action=next]")
        return self._solver.find("[data-action=explain]")

    def resume(self) -> None:
        """Go back to where this tab's reader was, if that was in this very position."""
        position = self._desk.draft.position
        place = place_in(self._solver.app.tab_store, position)
        if place and not (self._desk.walk or self._desk.draft.typos()):
            self._tasks.run(reopened, position, place, then=self._show)

    def refresh(self) -> None:
        walk, fields, is_idle = self._desk.walk, self._solver.fields, not self.is_busy
        step = walk.step if walk else None
        lesson = lesson_of(step) if step else None
        can_replay = bool(walk and step and step.replay and walk.view == "step")
        fields.flag(".message", "data-busy", self.is_busy)
        for action in "explain", "answer", "all-steps":
            fields.flag(f"[data-action={action}]", "aria-disabled", self.is_busy)
        fields.show("[data-action=cancel]", self.is_busy)
        fields.show("[data-action=replay]", is_idle and can_replay)
        fields.show("[data-action=unmark]", is_idle and bool(self._solver.board.scene.crosses))
        fields.attribute(".walking a", "href", lesson)
        fields.flag(".walking a", "aria-disabled", not lesson)
        self._list.show(walk)
        if walk is None:
            return
        is_at_start = walk.view == "step" and not walk.at
        fields.flag(".walking [data-action=previous]", "aria-disabled", is_at_start)
        fields.flag(".walking [data-action=next]", "aria-disabled", walk.view == "ending")
        fields.flag("[data-action=first-solution]", "aria-pressed", walk.part == 0)
        fields.flag("[data-action=second-solution]", "aria-pressed", walk.part == 1)

    def _examined(self, then: Callable[[Walk], None]) -> None:
        """Carry on once it is known how many solutions there are."""
        position, walk = self._desk.draft.position, self._desk.walk

        def answered(verdict: Verdict) -> None:
            then(Walk(verdict, (position,), is_over=not verdict.agreeing))

        if self.is_busy or not self._solver.has_puzzle():
            return
        if walk:
            then(walk)
        else:
            self._tasks.run(examine, position, then=answered)

    def _explain(self, walk: Walk) -> None:
        self._deduce(walk, 1 if walk.needs_steps else 0, walk.at + 1)

    def _explain_all(self, walk: Walk) -> None:
        self._deduce(walk, 0 if walk.is_over else sys.maxsize, sys.maxsize)

    def _deduce(self, walk: Walk, most: int, at: int) -> None:
        def answered(steps: list[Step]) -> None:
            self._show(walk.extended(steps, walk.is_over or len(steps) < most).to(at))

        self._tasks.run(deduce, walk.positions[-1], walk.verdict, most, then=answered)

    def _turn(self, by: int) -> None:
        if self.strip == "replaying":
            self._change(lambda walk: walk.replayed(by))
        elif self.strip == "comparing":
            self._change(lambda walk: walk.answered(1 - walk.part))
        elif by < 0:
            self._change(Walk.back)
        else:
            self._examined(self._explain)

    def _change(self, change: Callable[[Walk], Walk]) -> None:
        if walk := self._desk.walk:
            self._show(change(walk))

    def _show(self, walk: Walk | None) -> None:
        self._solver.doing(lambda: self._desk.explain(walk))()

    def _unmark(self) -> None:
        self._desk.edit(lambda draft: draft.unmarked(self._solver.board.scene.crosses))

    def _give_up(self) -> None:
        self.cancel()
        keep_place(self._solver.app.tab_store, self._desk.walk)
        self._solver.say(CANCELLED)

    def _set_busy(self, is_busy: bool) -> None:
        self.is_busy = is_busy
        if self._solver.root.isConnected:
            self._solver.refresh()
