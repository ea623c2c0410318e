"""Whether a player's marks are a use of one technique, and if not, what they are instead."""

from __future__ import annotations

from collections.abc import Iterator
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
from tents_web.model.game.session import Message
from tents_web.model.learn.lessons import ORDER


class Verdict(NamedTuple):
    message: Message
    crosses: Cells = 0
    use: Step | None = None
    """The use of the technique that is now complete."""


class Judge:
    def __init__(self, slug: str, start: Position) -> None:
        self._slug, self._start = slug, start
        (self._solution,) = solutions(start)
        self._uses: dict[Position, list[Step] | None] = {start: None}
        """Each sound position reached, since true marks can open up new uses. Filled when asked."""

    def mistakes(self, position: Position) -> Cells:
        return position.tents & ~self._solution | position.grass & self._solution

    def verdict(self, position: Position, latest: Cells) -> Verdict:
        """`latest` is the cells that the last move changed."""
        wrong = self.mistakes(position)
        sound = position.marked(empty=wrong)
        uses = [(position.grid.mask(it.tents | it.grass), it) for it in self._uses_before(sound)]
        self._uses.setdefault(sound, None)
        if wrong:
            cell = next(each(wrong & latest or wrong))
            if all(any(cells & it for cells, _ in uses) for it in each(wrong)):
                return Verdict(self._right_cell(position, cell))
            return Verdict(self._mistake(position, cell), wrong)
        for cells, use in uses:
            if not cells & position.open:
                return Verdict(Message(f"Right! {use.text}", "good"), use=use)
        made = self._start.open & ~position.open
        made = made & latest or made
        if left := [(cells & position.open).bit_count() for cells, _ in uses if cells & made]:
            more = counted(min(left), "more cell")
            return Verdict(Message(f"Good. The same reasoning settles {more}.", "good"))
        return Verdict(self._aside(position, made) if made else Message())

    def _uses_before(self, position: Position) -> Iterator[Step]:
        for earlier, uses in self._uses.items():
            if not (earlier.tents & ~position.tents or earlier.grass & ~position.grass):
                if uses is None:
                    uses = self._uses[earlier] = list(steps_of(earlier, self._slug))
                yield from uses

    def _right_cell(self, position: Position, cell: Cells) -> Message:
        wanted = "grass" if position.tents & cell else "a tent"
        where = cell_name(position.grid.cell(cell))
        return Message(f"You have found the place. Now change {where} to {wanted}.", "hint")

    def _mistake(self, position: Position, cell: Cells) -> Message:
        tent, where = position.tents & cell, cell_name(position.grid.cell(cell))
        alone = position.marked(empty=self.mistakes(position) ^ cell)
        claim = f"{where} is not a tent" if tent else f"{where} is not grass"
        why = describe(found[0]) if (found := faults(alone)) else "Take it back and look again."
        return Message(f"Not quite: {claim}. {why}", "fault")

    def _aside(self, position: Position, made: Cells) -> Message:
        """For true marks that the technique does not give."""
        before, mask = position.marked(empty=made), position.grid.mask
        # What-ifs prove nearly anything, and slowly, so they are not named.
        others = (slug for slug in ORDER if slug not in (self._slug, "what-if"))
        for slug in others:
            if any(not made & ~mask(it.tents | it.grass) for it in steps_of(before, slug)):
                text = f"True, but that is another technique, “{TITLES[slug]}”."
                break
        else:
            text = "True, but not the move that this lesson is after."
        return Message(f"{text} Keep looking, or ask for a nudge.", "hint")
