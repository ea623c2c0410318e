# mypy: ignore-errors
"""Shapes onto a canvas, in the colours of the page's CSS variables."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from tents_web.browser.dom import Methods
from tents_web.browser.elements import Element
from tents_web.model.art import UNIT, Drawing, Shape, oval
from tents_web.model.scene import NumberState

Context = Methods

_SOLID = to_js([])
_DASHED = to_js([11, 14])
_NUMBER_STYLES: dict[NumberState, tuple[str, Drawing]] = {
    "plain": ("ink", ()),
    "satisfied": ("done", (Shape("M66 79l9 9l17-20", "done", 7),)),
    "faulty": ("fault", (Shape(oval(50, 50, 44), "fault", 7),)),
    "cited": ("ink", (Shape(oval(50, 50, 46), "evidence-wash"), Shape("M28 88h44", "evidence", 7))),
}


_path = lru_cache(maxsize=96)(window.Path2D.new)


def blank_canvas(width: int, height: int) -> tuple[Element, Context]:
    canvas = document.createElement("canvas")
    return canvas, sized(canvas, width, height)


def sized(canvas: Element, width: int, height: int) -> Context:
    canvas.width, canvas.height = width, height
    context = canvas.getContext("2d")
    context.lineCap = context.lineJoin = "round"
    return Methods(context)


class Sprites:
    """Pictures drawn once and then stamped. Make a new one when the theme changes."""

    def __init__(self, probe: Element) -> None:
        self._probe = probe
        self._style = window.getComputedStyle(probe)
        self._colours: dict[str, str] = {}
        self._cells: dict[tuple[Drawing, int], Element] = {}
        self._numbers: dict[tuple[int | None, NumberState, int], Element] = {}

    def colour(self, name: str) -> str:
        if name not in self._colours:
            # Only a real property resolves `light-dark()` and system colours.
            self._probe.style.color = f"var(--{name})"
            self._colours[name] = self._style.color
        return self._colours[name]

    def draw(self, context: Context, drawing: Drawing, thinnest: float = 0) -> None:
        for shape in drawing:
            if not shape.stroke:
                context.owner.fillStyle = self.colour(shape.colour)
                context.fill(_path(shape.path))
                continue
            context.owner.strokeStyle = self.colour(shape.colour)
            context.owner.lineWidth = max(shape.stroke, thinnest)
            if shape.dashed:
                context.setLineDash(_DASHED)
            context.stroke(_path(shape.path))
            if shape.dashed:
                context.setLineDash(_SOLID)

    def cell(self, drawing: Drawing, pixels: int) -> Element:
        if (key := (drawing, pixels)) not in self._cells:
            _trim(self._cells, 32)
            self._cells[key] = self._render(drawing, pixels)[0]
        return self._cells[key]

    def number(self, number: int | None, state: NumberState, pixels: int) -> Element:
        if (key := (number, state, pixels)) not in self._numbers:
            _trim(self._numbers, 160)
            colour, drawing = _NUMBER_STYLES[state]
            self._numbers[key], context = self._render(drawing, pixels)
            text = "" if number is None else str(number)
            # Where cells are tiny, the digits take all the room there is.
            size = max(64, min(92, 1350 * window.devicePixelRatio / pixels))
            context.owner.font = f"800 {size}px {self._style.fontFamily}"
            context.owner.textAlign = "center"
            context.owner.fillStyle = self.colour(colour)
            context.fillText(text, 48 if state == "satisfied" else 50, 50 + size * 0.35, 78)
        return self._numbers[key]

    def _render(self, drawing: Drawing, pixels: int) -> tuple[Element, Context]:
        canvas, context = blank_canvas(pixels, pixels)
        context.scale(pixels / UNIT, pixels / UNIT)
        self.draw(context, drawing)
        return canvas, context


def _trim(cache: dict[Any, Element], most: int) -> None:
    """Zooming passes through many sizes, and those left behind are not worth keeping."""
    if len(cache) >= most:
        del cache[next(iter(cache))]
