"""The commands that make a puzzle of one's own from a draft."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tents.composer import Amendment, Composition, Obstacle, compose, counted, smallest_change
from tents.grid import Cells
from tents.language import _
from tents.puzzle import Position
from tents.wording.composing import amendment_texts, obstacle_text
from tents_web.model.scene import Highlights
from tents_web.model.solver.draft import assembled, draft_of
from tents_web.model.solver.level import describe_rating
from tents_web.model.solver.solver import PassingCaption, Solver
from tents_web.model.solver.view import Caption, Offer, sentences


class Maker:
    """`show_verdict` says how many solutions the draft has, and its level."""

    def __init__(
        self, solver: Solver, show_verdict: Callable[[], object], random: Callable[[], float]
    ) -> None:
        self._solver, self._show_verdict, self._random = solver, show_verdict, random
        self.level = "medium"
        self._drawing: Position | None = None
        """What the last puzzle was made from."""
        self._offered: Callable[[], object] = lambda: None

    def make(self, level: str, again: bool = False) -> None:
        """Find numbers for the draft's trees, or `again` new ones in place of those it has."""
        drawing = self._unnumbered() if again else self._solver.draft.position
        self._drawing, self.level = drawing, level
        seed = int(self._random() * 2**32)
        self._solver.tasks.run(compose, drawing, level, seed, then=self._made)

    def count_numbers(self) -> None:
        self._solver.edit(lambda draft: draft.corrected(counted(draft.position)))

    def find_amendment(self) -> None:
        """Offer the smallest change found that leaves one solution."""
        self._solver.tasks.run(smallest_change, self._solver.draft.position, then=self._offer)

    def accept(self) -> None:
        """Make the change that is on offer."""
        self._offered()

    def _unnumbered(self) -> Position:
        """The drawing that the draft was made from, or if that is not known, its bare trees."""
        grid, trees = self._solver.draft.grid, self._solver.draft.position.trees
        if self._drawing and (self._drawing.grid, self._drawing.trees) == (grid, trees):
            return self._drawing
        return assembled(grid, ("",) * len(grid.lines), trees).position

    def _amend(self, amendment: Amendment) -> None:
        wrong = self._solver.draft.position.disagreeing(amendment.solution)
        self._solver.edit(lambda draft: draft.unmarked(wrong).corrected(amendment.puzzle))
        self._show_verdict()

    def _thin_out(self, surplus: Cells) -> None:
        puzzle = self._solver.draft.position.puzzle
        thinned = puzzle._replace(trees=puzzle.trees & ~surplus)
        self._solver.edit(lambda draft: draft.corrected(thinned))
        self.make(self.level)

    def _made(self, result: Composition | Obstacle) -> None:
        solver = self._solver
        if isinstance(result, Composition):
            level, techniques = describe_rating(result.rating, self.level)
            caption = Caption(_("Your puzzle is ready"), level, "good", ("make-again",), techniques)
            solver.edit(
                lambda draft: draft_of(Position(result.puzzle)),
                PassingCaption(caption, Highlights()),
            )
        elif (numbered := result.numbered) and result.amendment:
            solver.edit(lambda draft: draft.corrected(numbered))
            self._offer(result.amendment, obstacle_text(result))
        else:
            self._point_at(result)

    def _point_at(self, obstacle: Obstacle) -> None:
        mask, lines = self._solver.draft.grid.mask, obstacle.lines
        surplus = mask(obstacle.surplus)
        self._offered = partial(self._thin_out, surplus)
        offers: tuple[Offer, ...] = ("amend",) if surplus else ()
        highlights = Highlights(
            mask(obstacle.cells) & ~surplus, surplus, lines, clash=True, tagged=frozenset(lines)
        )
        self._say(Caption(_("No puzzle yet"), obstacle_text(obstacle), "fault", offers), highlights)

    def _offer(self, amendment: Amendment | None, reason: str = "") -> None:
        if amendment:
            self._offered = partial(self._amend, amendment)
            text = sentences(*amendment_texts(amendment), reason)
            highlights = Highlights(
                changed=amendment.added,
                lines=amendment.lines,
                ringed=amendment.removed | amendment.added,
                tagged=frozenset(amendment.lines),
            )
            self._say(Caption(_("To leave one solution"), text, "hint", ("amend",)), highlights)

    def _say(self, caption: Caption, highlights: Highlights) -> None:
        """About the draft itself, so any explanation is put away."""
        self._solver.change(
            lambda editor: editor.explain(None), PassingCaption(caption, highlights)
        )
