# mypy: ignore-errors
"""Entering a puzzle: the brushes, the size, the totals, and undo."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tents.grid import MAX_SIDE, Cell, Grid, grid_of
from tents_web.browser.dom import toast
from tents_web.browser.elements import Element, Event
from tents_web.model.gestures import Abandon, Drag, Gesture, Tap
from tents_web.model.labels import cell_label
from tents_web.model.scene import Scene
from tents_web.model.solver.draft import Brush
from tents_web.model.solver.shelf import Slot
from tents_web.model.solver.telling import Message
from tents_web.model.solver.totals import totals

if TYPE_CHECKING:
    from tents_web.screens.solver.screen import Solver

KEYS: dict[str, Brush] = {"r": "tree", "t": "tent", "g": "grass", "backspace": "empty"}
SIDES = {str(side): side for side in range(1, MAX_SIDE + 1)}


class Entering:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        desk = solver.desk
        self._sides = {name: solver.find(f"[name={name}]") for name in ("width", "height")}
        self._sized: tuple[Slot, Grid] | None = None
        """The draft and the size that the fields were last in step with."""
        self.actions: dict[str, Callable[[], object]] = {
            "undo": solver.doing(desk.undo),
            "redo": solver.doing(desk.redo),
            "example": solver.doing(desk.load_example),
            "new": solver.doing(desk.start_afresh),
            "own-draft": solver.doing(lambda: desk.resume(desk.shelf.own)),
        }
        for field in self._sides.values():
            solver.scope.on(field, "input", self._resize)
            solver.scope.on(field, "focus", lambda event: event.target.select())
        solver.find(f"[name=brush][value={desk.brush}]").checked = True
        solver.scope.on(solver.find(".brushes"), "change", self._choose_brush)
        solver.scope.on(solver.root, "focusout", lambda event: desk.end_run())

    def refresh(self) -> None:
        desk, fields = self._solver.desk, self._solver.fields
        grid = desk.draft.grid
        if (desk.page.slot, grid) != self._sized:
            self._sized = desk.page.slot, grid
            for name, field in self._sides.items():
                field.value = str(getattr(grid, name))
        for name, field in self._sides.items():
            fields.flag(f"[name={name}]", "aria-invalid", not _side_in(field))
        fields.attribute("[role=grid]", "aria-label", f"Board, {grid.width} by {grid.height}")
        fields.flag("[data-action=undo]", "aria-disabled", not desk.can_undo)
        fields.flag("[data-action=redo]", "aria-disabled", not desk.can_redo)
        fields.show("[data-action=own-draft]", desk.walk is None and desk.is_away)
        for name, (amount, is_partial, state) in totals(desk.draft.position.puzzle).items():
            more = "+" if is_partial and amount else ""
            fields.text(f"[data-total={name}] b", f"{amount}{more}")
            fields.text(f"[data-total={name}] .unseen", "" if state == "open" else state)
            fields.attribute(f"[data-total={name}]", "data-state", state)

    def gesture(self, gesture: Gesture) -> None:
        solver = self._solver
        match gesture:
            case Tap(cell, secondary):
                self._paint([cell], self._brush(secondary))
            case Drag(path, secondary, released=True):
                self._paint(path, self._brush(secondary))
            case Drag(path, secondary):
                preview = solver.desk.draft.painted(path, self._brush(secondary))
                solver.board.show(Scene(preview.position, numbered=False))
            case Abandon():
                solver.refresh()

    def press(self, name: str) -> bool:
        """Act on a key pressed on the board, and say whether it was a brush's."""
        if name in KEYS:
            self._solver.board.focus()
            self._paint([self._solver.board.cursor], KEYS[name])
        return name in KEYS

    def objects_to_size(self) -> bool:
        """Say so, if a size field holds no possible size."""
        for name, field in self._sides.items():
            if not _side_in(field):
                text = f"The {name} should be a whole number from 1 to {MAX_SIDE}."
                self._solver.say(Message("Not a size", text, "fault"))
                return True
        return False

    def _brush(self, secondary: bool) -> Brush:
        return "grass" if secondary else self._solver.desk.brush

    def _choose_brush(self, event: Event) -> None:
        self._solver.desk.brush = event.target.value

    def _paint(self, cells: Sequence[Cell], brush: Brush) -> None:
        solver = self._solver
        walk = solver.desk.walk
        solver.desk.edit(lambda draft: draft.painted(cells, brush))
        if walk and walk.steps and not solver.desk.walk:
            toast("That changed the puzzle and cleared the steps. Undo brings them back.")
        solver.say(None)
        solver.fields.text(".announcer", cell_label(solver.board.scene, cells[-1]))

    def _resize(self, event: Event) -> None:
        solver = self._solver
        width, height = map(_side_in, self._sides.values())
        solver.desk.edit(
            lambda it: it.resized(grid_of(width or it.grid.width, height or it.grid.height)),
            run=event.target.name,
        )
        self._sized = solver.desk.page.slot, solver.desk.draft.grid
        # An emptied field is on its way to another number, and no cause for complaint yet.
        if not (event.target.value and self.objects_to_size()):
            solver.say(None)


def _side_in(field: Element) -> int | None:
    return SIDES.get(field.value.strip().lstrip("0"))
