"""The straightened picture: beside the message, and over the board as far as a slider says."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from tents_web.browser.dom import markup
from tents_web.browser.elements import Canvas, Element, Field
from tents_web.browser.scope import Scope
from tents_web.model.solver.scan import MARGIN, Scan
from tents_web.model.solver.solver import Solver
from tents_web.screens.solver.scanning.decoding import paint

TRACING = 55
"""How strongly a picture that is to be traced shows over the board, in per cent."""


class PictureView:
    def __init__(
        self, scope: Scope, root: Element, solver: Solver, adjust: Callable[[], object]
    ) -> None:
        self._root, self._solver = root, solver
        self._drawn: Scan | None = None
        root.querySelector(".setup").insertAdjacentHTML("beforeend", markup(__file__, "comparing"))
        self._beside = root.querySelector(".picture-beside")
        self._over = root.querySelector(".picture-over")
        beside, over = root.querySelectorAll(".setup canvas")
        self._beside.append(beside)
        self._over.append(over)
        self._slider = cast(Field, root.querySelector("[name=strength]"))
        scope.on(self._slider, "input", lambda event: self._fade())
        scope.on_action(root, {"adjust": adjust})

    def draw(self) -> None:
        scan = self._solver.editor.snapshot.scan
        self._root.classList.toggle("has-picture", bool(scan) and self._solver.view.is_editable)
        if scan is self._drawn or scan is None:
            return
        self._drawn = scan
        for holder in self._beside, self._over:
            paint(cast(Canvas, holder.firstElementChild), scan.straightened)
        columns, rows = (side + 2 * MARGIN for side in scan.outline[1:])
        size = f"--columns:{columns};--rows:{rows};--margin:{MARGIN}"
        self._over.firstElementChild.setAttribute("style", size)
        self._slider.value = str(TRACING if scan.is_traced else 0)
        self._fade()

    def _fade(self) -> None:
        self._over.style.opacity = f"{self._slider.value}%"
