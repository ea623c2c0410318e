"""The caption, the totals, the size fields and the state of each button."""

from __future__ import annotations

from typing import cast, get_args

from pyscript import document

from tents.language import _
from tents_web.browser.dom import Fields
from tents_web.browser.elements import Element, Event, Field, FieldEvent
from tents_web.browser.scope import Scope
from tents_web.model.solver.draft import Brush
from tents_web.model.solver.explanation import Explanation
from tents_web.model.solver.solver import SIDES, Side, Solver
from tents_web.model.solver.totals import totals
from tents_web.model.solver.view import Caption, Offer
from tents_web.model.viewport import Viewport
from tents_web.screens.solver.steps import lesson_of


class SolverControls:
    def __init__(self, scope: Scope, root: Element, fields: Fields, solver: Solver) -> None:
        self._root, self._fields, self._solver = root, fields, solver
        self._caption: Caption | None = None
        self._sides = {side: self._field(f"[name={side}]") for side in SIDES}
        for field in self._sides.values():
            scope.on(field, "input", self._type_side)
            scope.on(field, "focus", _select)
            scope.on(field, "wheel", _keep_value)
        self._field(f"[name=brush][value={solver.editor.brush}]").checked = True
        scope.on(root.querySelector(".brushes"), "change", self._choose_brush)
        scope.on(root, "focusout", lambda event: solver.editor.end_run())

    def draw(self, is_from_game: bool) -> None:
        solver, fields = self._solver, self._fields
        editor, grid = solver.editor, solver.draft.grid
        fields.attribute(".strips", "data-mode", solver.view.mode)
        label = _("Board, {width} by {height}", width=grid.width, height=grid.height)
        fields.attribute("[role=grid]", "aria-label", label)
        is_away = editor.is_away and not is_from_game
        fields.show("[data-action=game]", is_from_game)
        fields.show("[data-action=own-draft]", is_away)
        fields.attribute("h1", "class", "unseen" if is_from_game or is_away else None)
        self._enable("undo", editor.can_undo)
        self._enable("redo", editor.can_redo)
        for action in "nudge", "explain", "answer", "all-steps":
            self._enable(action, not solver.work)
        self._draw_size()
        self._draw_totals()
        self._draw_caption(solver.view.caption)
        fields.text("[role=status] .unseen", solver.view.spoken)
        if solver.explanation:
            self._draw_reading(solver.explanation)

    def place(self, view: Viewport) -> None:
        """Give the style sheet the board's geometry, for all that lies over the board."""
        lengths = {"cell": view.cell, "gutter": view.gutter}
        for axis, span in ("x", view.x), ("y", view.y):
            lengths |= {axis: span.start, f"{axis}-length": span.length}
            lengths[f"{axis}-scrolled"] = span.scrolled
        style = "".join(f"--{name}:{length}px;" for name, length in lengths.items())
        # A field is scaled down whole, because an iPhone zooms the page on any small font.
        style += f"--scale:{min(view.cell, view.gutter, 46) / 30}"
        fields = self._fields
        fields.attribute(".overlays", "style", style)
        fields.attribute(".easel", "style", f"--drawn:{view.height}px auto/{view.width}px")
        fields.show("[data-action=zoom]", view.needs_zoom or view.is_zoomed)
        fields.flag("[data-action=zoom]", "aria-pressed", view.is_zoomed)

    def default_control(self) -> Element:
        """Where the focus goes when the button that had it is hidden."""
        is_replaying = self._solver.view.mode == "replay"
        selector = ".replaying [data-action=next]" if is_replaying else "[data-action=explain]"
        return self._root.querySelector(selector)

    def _draw_size(self) -> None:
        for side, field in self._sides.items():
            if field.value != (text := self._solver.side_text(side)):
                field.value = text
            self._fields.flag(
                f"[name={side}]", "aria-invalid", not self._solver.is_side_valid(side)
            )

    def _draw_totals(self) -> None:
        fields = self._fields
        # Translators: Read out after a total, which agrees with the other two or differs.
        words = {"open": "", "agrees": _("agrees"), "differs": _("differs")}
        for name, (amount, is_partial, state) in totals(self._solver.draft.position.puzzle).items():
            more = "+" if is_partial and amount else ""
            fields.text(f"[data-total={name}] b", f"{amount}{more}")
            fields.text(f"[data-total={name}] .unseen", words[state])
            fields.attribute(f"[data-total={name}]", "data-state", state)

    def _draw_caption(self, caption: Caption) -> None:
        fields, work = self._fields, self._solver.work
        has_progress = work is not None and work.progress is not None
        fields.flag(".message", "data-busy", bool(work))
        fields.show("progress", has_progress)
        fields.attribute("progress", "value", str(work.progress) if work and has_progress else None)
        if caption == self._caption:
            return
        self._caption = caption
        fields.text("[role=status] b", caption.title)
        fields.text("[role=status] span", caption.text)
        fields.text("[role=status] small", caption.detail)
        fields.attribute(".message", "data-tone", caption.tone)
        for offer in get_args(Offer):
            fields.show(f".message [data-action={offer}]", offer in caption.offers)
        for selector in ".panel", ".message":
            self._root.querySelector(selector).scrollTop = 0

    def _draw_reading(self, explanation: Explanation) -> None:
        fields, stage = self._fields, explanation.stage
        lesson = lesson_of(explanation.step) if explanation.step else None
        fields.attribute(".stepping a", "href", lesson)
        fields.flag(".stepping a", "aria-disabled", not lesson)
        is_at_start = stage == "step" and not explanation.at
        fields.flag(".stepping [data-action=previous]", "aria-disabled", is_at_start)
        fields.flag(".stepping [data-action=next]", "aria-disabled", stage == "ending")
        fields.flag("[data-action=first-solution]", "aria-pressed", explanation.part == 0)
        fields.flag("[data-action=second-solution]", "aria-pressed", explanation.part == 1)

    def _enable(self, action: str, is_enabled: bool) -> None:
        self._fields.flag(f"[data-action={action}]", "aria-disabled", not is_enabled)

    def _field(self, selector: str) -> Field:
        return cast(Field, self._root.querySelector(selector))

    def _choose_brush(self, event: FieldEvent) -> None:
        self._solver.editor.brush = cast(Brush, event.target.value)

    def _type_side(self, event: FieldEvent) -> None:
        self._solver.type_side(cast(Side, event.target.name), event.target.value)


def _select(event: FieldEvent) -> None:
    event.target.select()


def _keep_value(event: Event) -> None:
    """The wheel steps a focused number field, and that would crop the board."""
    if event.target == document.activeElement:
        event.preventDefault()
