# mypy: ignore-errors
"""The fields for the numbers, which lie over the board's gutters and move with its cells."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from pyscript import document

from tents.grid import Grid, Line
from tents.wording.names import line_name
from tents_web.browser.elements import Element, Event, KeyEvent
from tents_web.browser.keyboard import name_of
from tents_web.model.scene import Scene
from tents_web.model.solver.draft import Draft, is_complete, listed_numbers
from tents_web.model.viewport import Viewport

if TYPE_CHECKING:
    from tents_web.screens.solver.screen import Solver

LEGIBLE = 20
"""Typing beside cells smaller than this zooms in."""
FULL_SIZE = 30
"""Beside smaller cells a field is scaled down whole: iPhones zoom the page on any small font."""
_MOVES = {"press": 1, ",": 1, "down": 1, "right": 1, "up": -1, "left": -1}
_SEPARATORS = {",": ",", " ": " ", "Tab": " ", "Enter": " "}
_FIELD = (
    '<input inputmode="numeric" enterkeyhint="next" autocomplete="off" autocapitalize="off" '
    'spellcheck="false" placeholder=" " aria-label="{}" data-order="{}">'
)


class NumberFields:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._root = root = solver.find(".numbers")
        self._grid: Grid | None = None
        self._lines: list[Line] = []
        """In the order they are typed: along the top, then down the side."""
        self._fields: dict[Line, Element] = {}
        self._spare_separators = ""
        """Once the focus has moved on by itself, these mean no blank: people type "2, 0, 1"."""
        self._shown: dict[Line, tuple[str, str]] = {}
        solver.scope.on(root, "input", self._typed)
        solver.scope.on(root, "keydown", self._key_down)
        solver.scope.on(root, "focusin", lambda event: self._enter(self._line_of(event)))
        solver.scope.on(root, "click", self._click)

    def show(self, draft: Draft, scene: Scene) -> None:
        if draft.grid is not self._grid:
            self._build(draft.grid)
        is_entering = self._solver.explaining.strip == "entering"
        for (line, text), (_, state) in zip(draft.by_line.items(), scene.numbers(), strict=True):
            if is_entering and state == "satisfied":
                state = "plain"
            if self._shown.get(line) != (text, state):
                self._shown[line] = text, state
                field = self._fields[line]
                if field.value != text:
                    field.value = text
                field.className = state
                field.ariaInvalid = "true" if state == "faulty" else "false"

    def place(self, view: Viewport) -> None:
        lengths = {"cell": view.cell, "gutter": view.gutter}
        for axis, span in ("x", view.x), ("y", view.y):
            lengths |= {axis: span.start, f"{axis}-length": span.length}
            lengths[f"{axis}-scrolled"] = span.scrolled
        scale = min(view.cell, view.gutter, 46) / FULL_SIZE
        self._root.style.cssText = f"--scale:{scale};" + "".join(
            f"--{name}:{length}px;" for name, length in lengths.items()
        )

    def focus(self, line: Line) -> None:
        # In view first, for the browser scrolls to where the field is when it takes the focus.
        self._bring_into_view(line)
        self._fields[line].focus()

    def paste(self, text: str) -> bool:
        """Spread a list of numbers over the fields from the focused one on, if that is the case."""
        field, numbers = document.activeElement, listed_numbers(text)
        if not (numbers and self._root.contains(field)):
            return False
        lines = self._lines[int(field.dataset.order) :]
        if len(numbers) > len(lines):
            return False
        typed = dict(zip(lines, numbers, strict=False))
        self._solver.desk.edit(lambda draft: draft.typed_in(typed))
        self._solver.say(None)
        self._move(lines[len(numbers) - 1], 1)
        return True

    def _build(self, grid: Grid) -> None:
        had_focus = self._root.contains(document.activeElement)
        self._grid, self._shown = grid, {}
        self._lines = sorted(grid.lines)
        for axis in "column", "row":
            self._root.querySelector(f".{axis}-numbers > div").innerHTML = "".join(
                f"<span>{_FIELD.format(line_name(line).capitalize(), order)}</span>"
                for order, line in enumerate(self._lines)
                if line.axis == axis
            )
        self._fields = dict(zip(self._lines, self._root.querySelectorAll("input"), strict=True))
        if had_focus:
            self._solver.root.focus()

    def _line_of(self, event: Event) -> Line:
        return self._lines[int(event.target.dataset.order)]

    def _click(self, event: Event) -> None:
        # Safari drops the selection made on focus. A field that zooms away leaves a click on none.
        if event.target.matches("input"):
            event.target.select()

    def _enter(self, line: Line) -> None:
        self._bring_into_view(line)
        self._fields[line].select()
        self._spare_separators = ""

    def _bring_into_view(self, line: Line) -> None:
        board = self._solver.board
        view = board.view
        # Its cell nearest the field, so that the board slides only along the gutter.
        row, column = (ceil(span.scrolled / view.cell) for span in (view.y, view.x))
        cell = (line.at, column) if line.axis == "row" else (row, line.at)
        if view.cell < LEGIBLE and not view.is_zoomed:
            board.toggle_zoom()
        board.reveal(view.grid.bit(cell) & view.grid.all)

    def _typed(self, event: Event) -> None:
        solver, line, text = self._solver, self._line_of(event), event.target.value
        solver.desk.edit(lambda draft: draft.typed(line, text), run=line)
        solver.say(None)
        is_key = getattr(event, "inputType", "") == "insertText"
        if is_key and is_complete(solver.desk.draft.grid, line, text):
            self._move(line, 1)
            self._spare_separators = ", "

    def _key_down(self, event: KeyEvent) -> None:
        if not hasattr(event, "key"):  # Autofill sends a key-down with no key.
            return
        name, line = name_of(event), self._line_of(event)
        by = -1 if name == "backspace" and not event.target.value else _MOVES.get(name)
        separator = "" if event.shiftKey else _SEPARATORS.get(event.key, "")
        is_spent = separator and separator in self._spare_separators
        self._spare_separators = " " if is_spent and separator == "," else ""
        if by or is_spent:
            event.preventDefault()
        if by and not is_spent:
            self._move(line, by)

    def _move(self, line: Line, by: int) -> None:
        order = self._lines.index(line) + by
        if order == len(self._lines):
            self._solver.find("[data-action=explain]").focus()
        elif order >= 0:
            self.focus(self._lines[order])
