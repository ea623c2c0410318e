"""The view of a puzzle with no solution: its likely slips, and the trial of one's correction."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tents.language import _
from tents.puzzle import Position
from tents_web.model.scene import FaultMarks, Highlights, Scene
from tents_web.model.solver.explanation import Explanation
from tents_web.model.solver.view import Caption, SolverView, SuspectRows

if TYPE_CHECKING:
    from tents.diagnosis import Diagnosis


def view_no_solution(explanation: Explanation, diagnosis: Diagnosis) -> SolverView:
    position, suspects = explanation.position, diagnosis.suspects
    if not suspects:
        clash = Highlights(position.grid.mask(diagnosis.cells), clash=True)
        scene = Scene(position, FaultMarks(lines=frozenset(diagnosis.lines)), clash)
        caption = Caption(_("No solution"), diagnosis.reason, "fault", ("make",))
        return SolverView(scene, caption, "verdict")
    suspect = suspects[explanation.part]
    faults = FaultMarks(position.grid.mask(suspect.cells[:1]), frozenset(suspect.lines))
    scene = Scene(position, faults, _highlights(explanation))
    if len(suspects) == 1:
        caption = Caption(_("No solution"), suspect.text, "fault", ("try",), diagnosis.reason)
        return SolverView(scene, caption, "verdict")
    # Translators: A slip is a mistake made in copying the puzzle.
    title = _(
        "No solution: possible slip {number} of {count}",
        number=explanation.part + 1,
        count=len(suspects),
    )
    caption = Caption(title, suspect.text, "fault", ("try",))
    return SolverView(scene, caption, "verdict", suspects=_rows(explanation, diagnosis.reason))


def view_trial(corrected: Position, tried: Explanation) -> SolverView:
    """`tried` explains the draft as it was, and is at the suspect that has been corrected."""
    scene = Scene(corrected, highlights=_highlights(tried))
    question = _("Now there is one solution. Does the original agree?")
    caption = Caption(_("Corrected"), question, "good", detail=tried.suspects[tried.part].text)
    if (count := len(tried.suspects)) == 1:
        return SolverView(scene, caption, "verdict")
    title = _("Trying correction {number} of {count}", number=tried.part + 1, count=count)
    caption = caption._replace(title=title, offers=("try-next",))
    return SolverView(scene, caption, "verdict", suspects=_rows(tried))


def _rows(explanation: Explanation, reason: str = "") -> SuspectRows:
    return SuspectRows(tuple(it.text for it in explanation.suspects), explanation.part, reason)


def _highlights(explanation: Explanation) -> Highlights:
    """The suspect on show, and more faintly the others of its sort: in the cells or the numbers."""
    mask, suspect = explanation.position.grid.mask, explanation.suspects[explanation.part]
    alike = [it for it in explanation.suspects if bool(it.lines) == bool(suspect.lines)]
    return Highlights(
        evidence=mask(cell for it in alike for cell in it.cells[:1]) & ~mask(suspect.cells),
        changed=mask(suspect.cells[1:]),
        lines=tuple(sorted({line for it in alike for line in it.lines})),
        ringed=mask(suspect.cells),
        tagged=frozenset(suspect.lines),
    )
