"""What is open in the solver: a draft and its explanation, with undo and an address."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tents.formats.puzzlink import from_code, to_code
from tents.puzzle import Position, PuzzleError
from tents_web.model.solver.draft import Brush, Draft, blank, draft_of
from tents_web.model.solver.shelf import DRAFT, Kept, Shelf, Slot
from tents_web.model.solver.walk import Walk
from tents_web.model.viewport import Viewport

EXAMPLE = "8/8/2202111212112121p3443b130835"
"""Quick to explain, with a what-if to replay on the way."""
_BY_NAME = "draft/"


class Page(NamedTuple):
    slot: Slot
    draft: Draft
    walk: Walk | None = None


class Desk:
    def __init__(self, shelf: Shelf, argument: str = "", sent: Position | None = None) -> None:
        """Open what follows `#/solve/` in an address, or the position that the game sent."""
        self.shelf = shelf
        self.brush: Brush = "tree"
        self.view: Viewport | None = None
        """The zoom that the board was left at."""
        self._past: list[Page] = []
        self._future: list[Page] = []
        self._run: object = None
        if not argument or argument.startswith(_BY_NAME):
            self.page = self._kept(argument.removeprefix(_BY_NAME) or shelf.own)
            return
        puzzle, visited = from_code(argument), shelf.tab_store.read(DRAFT)
        if sent is None and visited and visited.draft.position.puzzle == puzzle:
            sent = visited.draft.position
        self._turn_to(Page(Slot(), draft_of(sent or Position(puzzle))))

    @property
    def draft(self) -> Draft:
        return self.page.draft

    @property
    def walk(self) -> Walk | None:
        return self.page.walk

    @property
    def address(self) -> str:
        name = self.page.slot.name
        if name == self.shelf.own:
            return "#/solve"
        rest = _BY_NAME + name if name else to_code(self.draft.position.puzzle)
        return f"#/solve/{rest}"

    @property
    def is_away(self) -> bool:
        """Whether the user's own draft is waiting behind the puzzle on show."""
        return self.page.slot.name != self.shelf.own and self.shelf.has_own

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def edit(self, change: Callable[[Draft], Draft], run: object = None) -> None:
        """Change the draft, which clears its explanation.

        The edits of one `run` replace each other, as the keys that type one number do: a width on
        its way to 12 passes through 1, and must not crop the board.
        """
        carries_on = run is not None and run == self._run
        draft = change(self._past[-1].draft if carries_on else self.draft)
        if draft == self.draft:
            return
        # A visiting puzzle becomes a draft of its own, and undoing goes back to the visit.
        page = Page(self.page.slot if self.page.slot.name else Slot(), draft)
        self.shelf.keep(page.slot, draft)
        if carries_on:
            self.page = page
        else:
            self._advance(page)
        self._run = run

    def end_run(self) -> None:
        self._run = None

    def explain(self, walk: Walk | None) -> None:
        self.page = self.page._replace(walk=walk)
        self.end_run()

    def undo(self) -> None:
        self._move(self._past, self._future)

    def redo(self) -> None:
        self._move(self._future, self._past)

    def load_example(self) -> None:
        self._advance(Page(Slot(), draft_of(Position(from_code(EXAMPLE)))))

    def load(self, position: Position) -> None:
        """Open a pasted puzzle as a draft beside the others."""
        draft = draft_of(position)
        twins = (name for name, kept in self.shelf.drafts().items() if kept.draft == draft)
        slot = Slot(next(twins, ""), draft)
        self.shelf.keep(slot, draft)
        self.shelf.open_next_time(slot.name)
        self._advance(Page(slot, draft))

    def start_afresh(self) -> None:
        """An empty board of the same size, as a new draft."""
        if not self.draft.is_empty:
            self.shelf.adopt(self.shelf.fresh_name())
            page = Page(Slot(self.shelf.own), blank(self.draft.grid.width, self.draft.grid.height))
            self._advance(page)

    def resume(self, name: str) -> None:
        """Open a kept draft, and make it the one that `#/solve` opens."""
        self.shelf.adopt(name)
        self.shelf.open_next_time(name)
        if name != self.page.slot.name or self.shelf.is_stale(self.page.slot):
            self._advance(self._kept(name))

    def _kept(self, name: str) -> Page:
        draft = self.shelf.read(name)
        if draft is None and name != self.shelf.own:
            raise PuzzleError("It names a draft that is not kept in this browser.")
        return Page(Slot(name, draft), draft or blank())

    def _advance(self, page: Page) -> None:
        self._past.append(self.page)
        self._future.clear()
        self._turn_to(page)

    def _move(self, source: list[Page], target: list[Page]) -> None:
        if source:
            target.append(self.page)
            self._turn_to(source.pop())

    def _turn_to(self, page: Page) -> None:
        self.page = slot, draft, _ = page
        self.end_run()
        if not slot.name:
            # The address holds no marks, so this tab keeps them for a reload.
            self.shelf.tab_store.write(DRAFT, Kept(draft))
        elif draft != slot.saved or self.shelf.is_stale(slot):
            self.shelf.keep(slot, draft)
