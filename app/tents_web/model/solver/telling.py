"""What the solver draws and says, for a draft and for each place in its explanation."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tents.diagnosis import Diagnosis
from tents.grid import Cells
from tents.rules import faults
from tents.wording.faults import describe
from tents.wording.names import counted
from tents.wording.titles import TITLES
from tents.wording.unsolvable import totals_differ
from tents_web.model.highlights import at_move
from tents_web.model.replay import Replay
from tents_web.model.scene import FaultMarks, Highlights, Scene, fault_marks
from tents_web.model.solver.draft import Draft
from tents_web.model.solver.totals import totals
from tents_web.model.solver.walk import Walk

SEVERAL = "This puzzle has more than one solution"


class Message(NamedTuple):
    title: str
    text: str
    tone: Literal["plain", "hint", "good", "fault"] = "plain"


class Telling(NamedTuple):
    scene: Scene
    message: Message

    @property
    def subject(self) -> Cells:
        """The cells to bring into view."""
        scene, highlights = self.scene, self.scene.highlights
        return highlights.changed | highlights.evidence | scene.crosses


BEGIN = Message(
    "Copy your puzzle onto the board",
    "Tap where the trees are, and type the numbers round the edge. Leave a missing number blank.",
)
GAPS = Message("Some numbers are blank", "Type the rest, unless the puzzle leaves them out too.")
READY = Message("The totals agree", "Ask for the next step, or for the whole answer.", "good")


def tell_draft(draft: Draft) -> Telling:
    """A draft with all that can be seen to be wrong with it without solving it."""
    position, typos = draft.position, draft.typos()
    found = faults(position)
    shown = fault_marks(position, found)
    scene = Scene(position, shown._replace(lines=shown.lines.union(typos)), numbered=False)
    sums = totals(position.puzzle).values()
    if typos:
        message = Message("Not a number", next(iter(typos.values())), "fault")
    elif found:
        message = Message("Check this", describe(found[0]), "fault")
    elif all(total.state == "agrees" for total in sums):
        message = READY
    elif position.trees and not any(total.is_partial for total in sums):
        message = Message("Check this", totals_differ(position.puzzle), "fault")
    else:
        message = GAPS if position.trees and any(draft.texts) else BEGIN
    return Telling(scene, message)


def tell_walk(walk: Walk) -> Telling:
    if walk.verdict.diagnosis:
        scene, message = _refusal(walk, walk.verdict.diagnosis)
    else:
        tellers = {"step": _step, "replay": _replay, "ending": _ending, "answer": _answer}
        scene, message = tellers[walk.view](walk)
    return Telling(scene._replace(numbered=False), message)


def _refusal(walk: Walk, diagnosis: Diagnosis) -> Telling:
    position = walk.positions[0]
    cells = position.grid.mask(diagnosis.cells)
    if walk.verdict.solutions:
        message = Message("No solution with these marks", diagnosis.text, "fault")
        return Telling(Scene(position, crosses=cells), message)
    lines, highlights = FaultMarks(lines=frozenset(diagnosis.lines)), Highlights(cells, clash=True)
    return Telling(
        Scene(position, lines, highlights), Message("No solution", diagnosis.text, "fault")
    )


def _step(walk: Walk) -> Telling:
    position, step = walk.positions[walk.at], walk.step
    if step is None:
        return Telling(Scene(position), Message("The start", "This is the board as you gave it."))
    scene = Scene(position, highlights=at_move(position, step))
    title = f"Step {walk.at}: {TITLES[step.technique]}"
    if walk.is_solved:
        return Telling(scene, Message(title, f"{step.text} Solved! {_uniqueness(walk)}", "good"))
    return Telling(scene, Message(title, step.text, "hint"))


def _replay(walk: Walk) -> Telling:
    before, step = walk.positions[walk.at - 1], walk.steps[walk.at - 1]
    highlights = Replay(before, step, walk.part).highlights
    title = f"What if? {walk.part + 1} of {len(step.replay)}"
    message = Message(title, step.replay[walk.part].text, "fault" if highlights.clash else "hint")
    return Telling(Scene(before, highlights=highlights), message)


def _ending(walk: Walk) -> Telling:
    position = walk.positions[walk.at]
    if walk.is_solved:
        text = f"Every tent is placed. {_uniqueness(walk)}"
        return Telling(Scene(position, lit=True), Message("Solved", text, "good"))
    first, second = walk.verdict.solutions
    text = (
        f"{SEVERAL}, so logic alone cannot finish it. Each outlined cell is a tent in one "
        "solution and grass in another. Show the answer to compare the two."
    )
    scene = Scene(position, highlights=Highlights(changed=first ^ second))
    return Telling(scene, Message("The steps stop here", text, "hint"))


def _answer(walk: Walk) -> Telling:
    start, solutions = walk.positions[0], walk.verdict.solutions
    if len(solutions) == 1:
        text = f"Every tent is placed. {_uniqueness(walk)}"
        return Telling(
            Scene(start.marked(solutions[0]), lit=True), Message("The answer", text, "good")
        )
    tents, other = solutions[walk.part], solutions[1 - walk.part]
    differing = tents ^ other
    position = start._replace(tents=tents, grass=start.grid.all & ~(start.trees | tents | other))
    text = (
        f"{SEVERAL}. Here are two, which differ in the {counted(differing.bit_count(), 'cell')} "
        "outlined; the faint tents are those of the other one."
    )
    if walk.verdict.agreeing == 1:
        text += " Only solution 1 agrees with your marks."
    scene = Scene(position, highlights=Highlights(changed=differing, ghost_tents=other & ~tents))
    return Telling(scene, Message(f"Solution {walk.part + 1}", text, "hint"))


def _uniqueness(walk: Walk) -> str:
    if len(walk.verdict.solutions) == 1:
        return "This is the only solution."
    return f"{SEVERAL}, but your marks rule out the rest."
