"""The view of a draft, with all that can be seen to be wrong with it without solving it."""

from __future__ import annotations

from tents.language import _, ngettext
from tents.rules import faults
from tents.wording.faults import describe
from tents.wording.unsolvable import totals_differ
from tents_web.model.scene import Highlights, Scene, fault_marks
from tents_web.model.solver.doubts import Doubts
from tents_web.model.solver.draft import Draft
from tents_web.model.solver.totals import totals
from tents_web.model.solver.view import Caption, Offer, SolverView, sentences


def view_draft(draft: Draft, doubts: Doubts) -> SolverView:
    position, typos = draft.position, draft.typos()
    found = faults(position)
    marks = fault_marks(position, found)
    rings = Highlights(ringed=doubts.cells, lines=tuple(sorted(doubts.lines)), tagged=doubts.lines)
    scene = Scene(position, marks._replace(lines=marks.lines.union(typos)), rings)
    if typos:
        caption = Caption(_("Not a number"), next(iter(typos.values())), "fault")
    elif any(doubts):
        caption = _on_doubts(doubts)
    elif found:
        caption = Caption(_("Check this"), describe(found[0]), "fault", _making(draft))
    else:
        caption = _on_totals(draft)
    return SolverView(scene, caption)


def _on_doubts(doubts: Doubts) -> Caption:
    count = doubts.cells.bit_count() + len(doubts.lines)
    title = ngettext("Check {count} marked place", "Check {count} marked places", count)
    text = sentences(*doubts.texts) or _("Compare what is marked with the picture.")
    return Caption(title if count else _("Check this"), text, "hint", ("clear-doubts",))


def _on_totals(draft: Draft) -> Caption:
    puzzle, offers = draft.position.puzzle, _making(draft)
    if not puzzle.trees:
        text = _("Tap where its trees are, and type its numbers round the edge.")
        return Caption(_("Copy your puzzle"), text, offers=("example",) if draft.is_empty else ())
    if _adds_up(draft):
        text = _("Ask for a nudge, the next step or the whole answer.")
        return Caption(_("The totals agree"), text, "good", ("grade",))
    if not any(total.is_partial for total in totals(puzzle).values()):
        return Caption(_("Check this"), totals_differ(puzzle), "fault", offers)
    if any(draft.texts):
        text = _("Type the rest, unless the puzzle leaves them out too.")
        return Caption(_("Some numbers are blank"), text, offers=offers)
    text = _("Type them round the edge. Leave a missing one blank.")
    return Caption(_("After the trees, the numbers"), text, offers=offers)


def _making(draft: Draft) -> tuple[Offer, ...]:
    is_wanted = draft.position.trees and not _adds_up(draft)
    return ("make",) if is_wanted else ()


def _adds_up(draft: Draft) -> bool:
    return all(total.state == "agrees" for total in totals(draft.position.puzzle).values())
