"""Whether a player's marks are a use of one technique, and if not, what they are instead."""

from __future__ import annotations

from typing import NamedTuple

from tents.grid import Cells, each
from tents.hinter import steps_of
from tents.puzzle import Position
from tents.rules import faults
from tents.search import solutions
from tents.step import Step
from tents.wording.faults import describe
from tents.wording.names import cell_name, counted
from tents.wording.titles import TITLES
from tents_web.model.learn.lessons import ORDER
from tents_web.model.notice import Tone


class Message(NamedTuple):
    text: str = ""
    tone: Tone = "plain"


class Use(NamedTuple):
    position: Position
    step: Step

    @property
    def cells(self) -> Cells:
        return self.position.grid.mask(self.step.tents | self.step.grass)


class Verdict(NamedTuple):
    message: Message
    crosses: Cells = 0
    use: Use | None = None
    """The use of the technique that is now complete."""
    outlined: Cells = 0
    """The right cell, while it holds the wrong mark."""


class Judge:
    def __init__(self, slug: str, start: Position) -> None:
        self._slug, self._start = slug, start
        (self._solution,) = solutions(start)
        self._uses = {start: _uses_in(start, slug)}
        """By each sound position reached, since true marks can open up new uses."""

    def mistakes(self, position: Position) -> Cells:
        return position.tents & ~self._solution | position.grass & self._solution

    def verdict(self, position: Position, latest: Cells) -> Verdict:
        """`latest` is the cells that the last move changed."""
        wrong = self.mistakes(position)
        uses = self._uses_on_the_way(position.marked(empty=wrong))
        if wrong:
            cell = next(each(wrong & latest or wrong))
            if all(any(use.cells & it for use in uses) for it in each(wrong)):
                return Verdict(self._right_cell(position, cell), outlined=cell)
            return Verdict(self._mistake(position, cell, uses), wrong)
        for use in uses:
            if not use.cells & position.open:
                return Verdict(Message(f"Right! {use.step.text}", "good"), use=use)
        made = self._start.open & ~position.open
        made = made & latest or made
        if left := [(use.cells & position.open).bit_count() for use in uses if use.cells & made]:
            more = counted(min(left), "more cell")
            return Verdict(Message(f"Good. The same reasoning settles {more}.", "good"))
        return Verdict(self._aside(position, made) if made else Message())

    def _uses_on_the_way(self, sound: Position) -> list[Use]:
        if sound not in self._uses:
            self._uses[sound] = _uses_in(sound, self._slug)
        return [
            use
            for earlier, uses in self._uses.items()
            if not (earlier.tents & ~sound.tents or earlier.grass & ~sound.grass)
            for use in uses
        ]

    def _right_cell(self, position: Position, cell: Cells) -> Message:
        wanted = "grass" if position.tents & cell else "a tent"
        where = cell_name(position.grid.cell(cell))
        return Message(f"You have found the place. Now change {where} to {wanted}.", "hint")

    def _mistake(self, position: Position, cell: Cells, uses: list[Use]) -> Message:
        tent, where = position.tents & cell, cell_name(position.grid.cell(cell))
        alone = position.marked(empty=self.mistakes(position) ^ cell)
        claim = f"{where} is not a tent" if tent else f"{where} is not grass"
        why = describe(found[0]) if (found := faults(alone)) else _try_again(uses)
        return Message(f"Not quite: {claim}. {why}", "fault")

    def _aside(self, position: Position, made: Cells) -> Message:
        """For true marks that the technique does not give."""
        before = position.marked(empty=made)
        # What-ifs prove nearly anything, and slowly, so they are not named.
        others = (slug for slug in ORDER if slug not in (self._slug, "what-if"))
        for slug in others:
            if any(not made & ~use.cells for use in _uses_in(before, slug)):
                text = f"True, but that is another technique, “{TITLES[slug]}”."
                break
        else:
            text = "True, but not the move that this lesson is after."
        return Message(f"{text} Keep looking, or ask for a nudge.", "hint")


def _try_again(uses: list[Use]) -> str:
    """Names the mark to look for, when the lesson's moves all make the same one."""
    if not any(use.step.tents for use in uses):
        return "Take it back, and look for a cell that must be grass."
    if not any(use.step.grass for use in uses):
        return "Take it back, and look for a cell that must be a tent."
    return "Take it back and look again."


def _uses_in(position: Position, slug: str) -> list[Use]:
    return [Use(position, step) for step in steps_of(position, slug)]
