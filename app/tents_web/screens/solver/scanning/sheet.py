"""The Scan a picture sheet, and the wiring of all that follows from it."""

from __future__ import annotations

from functools import partial

from tents.language import _
from tents.picture import Pixels
from tents_web.browser import jobs
from tents_web.browser.dialogs import Dialog
from tents_web.browser.dom import markup
from tents_web.browser.elements import Element
from tents_web.browser.scope import Scope
from tents_web.model.solver.scan import Outline
from tents_web.model.solver.scanner import Scanner
from tents_web.model.solver.solver import Solver
from tents_web.model.tasks import preload
from tents_web.screens.solver.files import File, on_file_chosen
from tents_web.screens.solver.scanning.comparing import PictureView
from tents_web.screens.solver.scanning.decoding import Decoding


class ScanSheet:
    def __init__(self, scope: Scope, root: Element, solver: Solver) -> None:
        self._scope = scope
        self._scanner = Scanner(solver, jobs.run, self._ask_outline)
        self._dialog: Dialog | None = None
        self.picture = PictureView(scope, root, solver, self._scanner.adjust)

    def offer(self) -> None:
        dialog = self._open(_("Scan a picture"), "sheet")
        pickers = {name: dialog.field(f"[name={name}]") for name in ("file", "camera")}
        for picker in pickers.values():
            on_file_chosen(dialog.scope, picker, self.read)
        dialog.scope.on_action(dialog.root, {name: it.click for name, it in pickers.items()})
        # The worker starts while the user looks for the picture.
        jobs.run(preload, "tents.picture.reader", then=lambda nothing: None)

    def read(self, file: File) -> None:
        if self._dialog:
            self._dialog.close()
        self._scanner.scan(partial(Decoding, file))

    def _ask_outline(self, pixels: Pixels, outline: Outline, reason: str) -> None:
        from tents_web.screens.solver.scanning.corners import CornerPicker

        dialog = self._open(_("Show where the grid is"), "corners")
        CornerPicker(dialog, self._scanner, pixels, outline, reason)

    def _open(self, title: str, name: str) -> Dialog:
        self._dialog = Dialog(self._scope, title, markup(__file__, name))
        return self._dialog
