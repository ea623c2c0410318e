"""The sheet in which the user drags the grid's four corners into place and gives its size."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import cast

from tents.language import _
from tents.picture import SIDES, Pixels, Point
from tents.picture.warping import is_convex, perspective
from tents_web.browser.dialogs import Dialog
from tents_web.browser.elements import Canvas, KeyEvent, PointerEvent
from tents_web.browser.keyboard import name_of
from tents_web.model.keys import ARROWS
from tents_web.model.solver.scan import Outline
from tents_web.model.solver.scanner import Scanner
from tents_web.screens.solver.scanning.decoding import paint

KEY_STEP = 1 / 200
"""How far an arrow key moves a corner, as a share of the picture's longer side."""


class CornerPicker:
    def __init__(
        self, dialog: Dialog, scanner: Scanner, pixels: Pixels, outline: Outline, reason: str
    ) -> None:
        self._dialog, self._pixels, self._outline = dialog, pixels, outline
        self._grip: Point | None = None
        """From the pointer to the corner that it drags, so that a finger need not cover it."""
        self._frame, scope = dialog.find(".frame"), dialog.scope
        self._frame.setAttribute("style", f"--shape:{pixels.width / pixels.height}")
        dialog.find(".frame svg").setAttribute("viewBox", f"0 0 {pixels.width} {pixels.height}")
        paint(cast(Canvas, dialog.find("canvas")), pixels)
        self._handles = list(self._frame.querySelectorAll("button"))
        for corner, handle in enumerate(self._handles):
            scope.on(handle, "pointerdown", partial(self._grab, corner))
            scope.on(handle, "pointermove", partial(self._drag, corner))
            scope.on(handle, "lostpointercapture", self._release)
            scope.on(handle, "keydown", partial(self._key_down, corner))
        self._sides = dialog.field("[name=columns]"), dialog.field("[name=rows]")
        for field in self._sides:
            field.innerHTML = "".join(f"<option>{side}</option>" for side in SIDES)
            scope.on(field, "change", lambda event: self._resize())
        actions: dict[str, Callable[[], object]] = {
            "turn": lambda: self._show(self._outline.turned()),
            "read": partial(self._finish, scanner.read),
            "trace": partial(self._finish, scanner.trace),
        }
        scope.on_action(dialog.root, actions)
        self._show(outline)
        dialog.find("[role=alert]").textContent = reason

    def _show(self, outline: Outline) -> None:
        self._outline = corners, width, height = outline
        for handle, (x, y) in zip(self._handles, corners, strict=True):
            place = f"left:{x / self._pixels.width:%};top:{y / self._pixels.height:%}"
            handle.setAttribute("style", place)
        self._sides[0].value, self._sides[1].value = str(width), str(height)
        lines = list(zip(corners, corners[1:] + corners[:1], strict=True))
        if is_convex(corners):
            at = perspective(corners, width, height)
            lines += ((at(column, 0), at(column, height)) for column in range(1, width))
            lines += ((at(0, row), at(width, row)) for row in range(1, height))
        path = "".join("M{} {}L{} {}".format(*start, *end) for start, end in lines)
        self._dialog.find(".frame path").setAttribute("d", path)

    def _point(self, event: PointerEvent) -> Point:
        """In the picture's pixels."""
        box = self._frame.getBoundingClientRect()
        scale = self._pixels.width / box.width
        return (event.clientX - box.left) * scale, (event.clientY - box.top) * scale

    def _grab(self, corner: int, event: PointerEvent) -> None:
        (x, y), (corner_x, corner_y) = self._point(event), self._outline.corners[corner]
        self._grip = corner_x - x, corner_y - y
        self._handles[corner].setPointerCapture(event.pointerId)

    def _drag(self, corner: int, event: PointerEvent) -> None:
        if self._grip and event.isPrimary:
            x, y = self._point(event)
            self._move(corner, (x + self._grip[0], y + self._grip[1]))

    def _release(self, event: PointerEvent) -> None:
        self._grip = None

    def _key_down(self, corner: int, event: KeyEvent) -> None:
        if heading := ARROWS.get(name_of(event)):
            event.preventDefault()
            step = KEY_STEP * max(self._pixels.width, self._pixels.height)
            x, y = self._outline.corners[corner]
            self._move(corner, (x + heading[1] * step, y + heading[0] * step))

    def _move(self, corner: int, to: Point) -> None:
        self._show(self._outline.moved(corner, to, self._pixels))

    def _resize(self) -> None:
        width, height = (int(field.value) for field in self._sides)
        self._show(self._outline._replace(width=width, height=height))

    def _finish(self, use: Callable[[Pixels, Outline], object]) -> None:
        if is_convex(self._outline.corners):
            self._dialog.close()
            use(self._pixels, self._outline)
        else:
            text = _("The corners cross. Put each on its own corner of the grid.")
            self._dialog.find("[role=alert]").textContent = text
