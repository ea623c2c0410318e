"""The commands that turn a picture into a new draft."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

from tents.language import _
from tents.picture import NoPuzzle, Pixels
from tents.puzzle import PuzzleError
from tents.rules import faults
from tents_web.model.solver import scan_jobs
from tents_web.model.solver.doubts import Doubts
from tents_web.model.solver.scan import Outline, Scan, first_guess
from tents_web.model.solver.solver import PassingCaption, Solver, Work
from tents_web.model.solver.view import Caption


class Cancellable(Protocol):
    def cancel(self) -> None: ...


class StartJob(Protocol):
    """Runs a function in the worker."""

    def __call__(
        self,
        function: Callable[..., Any],
        *args: object,
        then: Callable[[Any], object],
        failed: Callable[[Exception], object],
        on_progress: Callable[[float], object],
    ) -> Cancellable: ...


Decode = Callable[[Callable[[Pixels], object], Callable[[Exception], object]], Cancellable]
"""Starts to decode a file, and later calls the first function or, if it fails, the second."""

AskOutline = Callable[[Pixels, Outline, str], object]
"""Lets the user correct an outline, and says why that is needed."""


class Scanner:
    def __init__(self, solver: Solver, start_job: StartJob, ask_outline: AskOutline) -> None:
        self._solver, self._start_job, self._ask_outline = solver, start_job, ask_outline

    def scan(self, decode: Decode) -> None:
        self._solver.stop_work()
        try:
            self._wait_for(decode(self.read, self._refuse), 0)
        except PuzzleError as error:
            self._refuse(error)

    def read(self, pixels: Pixels, outline: Outline | None = None) -> None:
        self._run(scan_jobs.read, pixels, outline)

    def trace(self, pixels: Pixels, outline: Outline) -> None:
        """Open an empty board with the picture over it."""
        self._run(scan_jobs.trace, pixels, outline)

    def adjust(self) -> None:
        if scan := self._solver.editor.snapshot.scan:
            self._ask_outline(scan.pixels, scan.outline, "")

    def _run(
        self, function: Callable[..., scan_jobs.Scanned], pixels: Pixels, outline: Outline | None
    ) -> None:
        def failed(error: Exception) -> None:
            self._refuse(error)
            if isinstance(error, NoPuzzle):
                self._ask_outline(pixels, outline or first_guess(pixels, error), str(error))

        self._solver.stop_work()
        job = self._start_job(
            function,
            pixels,
            outline,
            then=lambda scanned: self._open(pixels, scanned, function is scan_jobs.trace),
            failed=failed,
            on_progress=lambda fraction: self._wait_for(job, fraction),
        )
        self._wait_for(job, 0)

    def _wait_for(self, work: Cancellable, progress: float) -> None:
        self._solver.wait_for(Work(work.cancel, _("Reading the picture…"), progress))

    def _refuse(self, error: Exception) -> None:
        self._solver.wait_for(None)
        if not isinstance(error, PuzzleError):
            raise error
        self._solver.say(Caption(_("That picture could not be read"), str(error), "fault"))

    def _open(self, pixels: Pixels, scanned: scan_jobs.Scanned, is_traced: bool) -> None:
        (position, corners, unsure), straightened = scanned
        grid = position.grid
        outline = Outline(corners, grid.width, grid.height)
        scan = Scan(pixels, outline, straightened, position, is_traced)
        doubts = Doubts(
            grid.mask(doubt.cell for doubt in unsure if doubt.cell),
            frozenset(doubt.line for doubt in unsure if doubt.line),
            tuple(doubt.text for doubt in unsure),
        )
        text = _("Ask for a nudge or the answer, or play on.")
        is_sure = not (unsure or is_traced or faults(position))
        passing = (
            PassingCaption(Caption(_("Read from your picture"), text, "good")) if is_sure else None
        )
        self._solver.change(lambda editor: editor.load(position, doubts, scan), passing)
