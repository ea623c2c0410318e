"""The Make a puzzle sheet."""

from __future__ import annotations

from collections.abc import Callable
from random import random

from tents.language import _
from tents_web.browser import jobs
from tents_web.browser.dialogs import Dialog
from tents_web.browser.dom import markup
from tents_web.browser.scope import Scope
from tents_web.model.solver.maker import Maker
from tents_web.model.solver.solver import Solver
from tents_web.model.tasks import preload


class MakingSheet:
    def __init__(self, scope: Scope, solver: Solver, show_verdict: Callable[[], object]) -> None:
        self._scope, self._solver, self._show_verdict = scope, solver, show_verdict
        self.maker = Maker(solver, show_verdict, random)

    def offer(self, again: bool = False) -> None:
        dialog, maker = (
            Dialog(self._scope, _("Make a puzzle"), markup(__file__, "making")),
            self.maker,
        )
        dialog.field(f"[name=level][value={maker.level}]").checked = True
        dialog.field("[data-action=count]").disabled = not self._solver.draft.position.tents
        jobs.run(preload, "tents.composer", then=lambda nothing: None)
        dialog.on_choice(
            {
                "compose": lambda: maker.make(dialog.field("[name=level]:checked").value, again),
                "count": maker.count_numbers,
                "grade": self._show_verdict,
            }
        )
