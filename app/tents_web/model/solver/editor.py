"""The draft that is open in the solver: its edits, its undo history and its address."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from tents.formats.puzzlink import from_code, to_code
from tents.language import _, language_in_use
from tents.puzzle import Position, PuzzleError
from tents_web.model import addresses
from tents_web.model.solver.doubts import Doubts, restore_doubts, save_doubts
from tents_web.model.solver.draft import Brush, Draft, blank, draft_of
from tents_web.model.solver.explanation import Explanation
from tents_web.model.solver.saves import DRAFT, DraftHandle, DraftStore, SavedDraft, saved_drafts

if TYPE_CHECKING:
    from tents_web.model.solver.scan import Scan

EXAMPLE = "8/8/2202111212112121p3443b130835"
"""Quick to explain, with a what-if to replay on the way."""
_BEFORE_NAME = addresses.parse(addresses.draft("")).argument


class Snapshot(NamedTuple):
    """One state that Undo can return to."""

    handle: DraftHandle
    draft: Draft
    explanation: Explanation | None = None
    doubts: Doubts = Doubts()
    scan: Scan | None = None
    """The picture that the draft was read from. It is never saved."""
    tried: Explanation | None = None
    """While a correction is being tried: the draft's explanation before it, at that suspect."""
    was_own: bool = False
    """In the undo history: whether this was the tab's own draft when it was left."""


class DraftEditor:
    def __init__(
        self, drafts: DraftStore, argument: str = "", sent: Position | None = None
    ) -> None:
        """Open the argument of a solver address, with the marks that a game sent, if any."""
        self.drafts = drafts
        self.brush: Brush = "tree"
        self._past: list[Snapshot] = []
        self._future: list[Snapshot] = []
        self._run: object = None
        self._language = language_in_use()
        name = argument.removeprefix(_BEFORE_NAME)
        if not argument or name != argument:
            self.snapshot = self._saved(name or drafts.own)
            return
        puzzle, visited = from_code(argument), drafts.tab_store.read(DRAFT)
        if sent is None and visited and visited.draft.position.puzzle == puzzle:
            sent = visited.draft.position
        self._show(Snapshot(DraftHandle(), draft_of(sent or Position(puzzle))))

    @property
    def draft(self) -> Draft:
        return self.snapshot.draft

    @property
    def name(self) -> str:
        return self.snapshot.handle.name

    @property
    def address(self) -> str:
        if self.name == self.drafts.own:
            return addresses.SOLVER
        if self.name:
            return addresses.draft(self.name)
        return addresses.solver(to_code(self.draft.position.puzzle))

    @property
    def board_key(self) -> str:
        """Names the board on show, for its zoom to be kept under."""
        return f"{self.name or self.address} {self.draft.grid.width}×{self.draft.grid.height}"

    def is_current_at(self, argument: str) -> bool:
        """Whether opening this argument of a solver address would show what is open now."""
        is_stale = self.drafts.is_stale(self.snapshot.handle)
        return addresses.solver(argument) == self.address and not is_stale

    @property
    def is_away(self) -> bool:
        """Whether another puzzle is on show in place of the user's own draft."""
        return self.name != self.drafts.own and self.drafts.has_own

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
        self._edit(change, replaces_last=run is not None and run == self._run, run=run)

    def try_correction(self, explanation: Explanation) -> None:
        """Correct the suspect on show, in place of the last one tried. One Undo takes all back."""
        mended = explanation.suspects[explanation.part].mended
        self._edit(lambda draft: draft.corrected(mended), replaces_last=bool(self.snapshot.tried))
        self.snapshot = self.snapshot._replace(tried=explanation)

    def resume_trial(self, tried: Explanation) -> None:
        """After a reload or a change of language, unless an update has changed the suspects."""
        untried, suspects = draft_of(tried.position), tried.suspects
        if suspects and suspects[tried.part].mended == self.draft.position.puzzle:
            if not self._past or self._past[-1].draft.position != untried.position:
                self._past.append(self._as_left()._replace(draft=untried))
            self._past[-1] = self._past[-1]._replace(explanation=tried)
            self.snapshot = self.snapshot._replace(tried=tried)

    def end_run(self) -> None:
        self._run = None

    def explain(self, explanation: Explanation | None) -> None:
        self.snapshot = self.snapshot._replace(explanation=explanation, tried=None)
        self.end_run()

    def clear_doubts(self) -> None:
        self._show(self.snapshot._replace(doubts=Doubts()))

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def load_example(self) -> None:
        self._remember()
        self._show(Snapshot(DraftHandle(), draft_of(Position(from_code(EXAMPLE)))))

    def load(
        self, position: Position, doubts: Doubts | None = None, scan: Scan | None = None
    ) -> None:
        """Open a pasted or scanned puzzle as a draft beside the others."""
        draft, saved = draft_of(position), saved_drafts(self.drafts.store)
        twins = (name for name, it in saved.items() if it.draft == draft)
        handle = DraftHandle(next(twins, ""), draft)
        last = self.snapshot.scan
        is_same_picture = scan and scan.is_from(last)
        # Another reading of the same picture replaces the last, unless that has been edited.
        if last and is_same_picture and last.position == self.draft.position and not handle.name:
            handle = self.snapshot.handle
        self._remember()
        if scan and not is_same_picture:
            # A picture takes megabytes, so only the latest stays in memory.
            self._past[:] = (snapshot._replace(scan=None) for snapshot in self._past)
        self.drafts.save(handle, draft)
        self.drafts.open_in_new_tabs(handle.name)
        self._show(Snapshot(handle, draft, None, doubts or Doubts(), scan))

    def start_new(self) -> None:
        """An empty board of the same size, as a new draft."""
        if not self.draft.is_empty or self.snapshot.scan:
            self._remember()
            self.drafts.make_own(self.drafts.fresh_name())
            grid = self.draft.grid
            self._show(Snapshot(DraftHandle(self.drafts.own), blank(grid.width, grid.height)))

    def open_draft(self, name: str) -> None:
        """Open a saved draft, and make it the tab's own."""
        if name != self.name or self.drafts.is_stale(self.snapshot.handle):
            snapshot = self._saved(name)
            self._remember()
            self._show(snapshot)
        self.drafts.make_own(name)

    def open_own(self) -> None:
        self.open_draft(self.drafts.own)

    def catch_up(self) -> None:
        """Take over what another tab has made of this draft, unless it is being explained here."""
        handle = self.snapshot.handle
        is_changed = self.drafts.is_stale(handle) and self.drafts.read(handle.name)
        if is_changed and not self.snapshot.explanation:
            self._show(self._saved(handle.name))

    def follow_language(self) -> None:
        """After a change of language, drop all that was worded in the last one."""

        def wordless(snapshot: Snapshot) -> Snapshot:
            return snapshot._replace(
                explanation=None, tried=None, doubts=snapshot.doubts.wordless()
            )

        if self._language != language_in_use():
            self._language = language_in_use()
            self.snapshot = wordless(self.snapshot)
            for history in self._past, self._future:
                history[:] = map(wordless, history)

    def _edit(
        self, change: Callable[[Draft], Draft], replaces_last: bool, run: object = None
    ) -> None:
        before = self._past[-1] if replaces_last else self.snapshot
        draft = change(before.draft)
        if draft == self.draft:
            return
        # An edited link becomes a new draft, and Undo goes back to the link.
        handle = self.snapshot.handle if self.name else DraftHandle()
        scan = before.scan if draft.grid is before.draft.grid else None
        snapshot = Snapshot(handle, draft, None, before.doubts.left(before.draft, draft), scan)
        if not replaces_last:
            self._remember()
        self._future.clear()
        if not handle.name:
            self.drafts.save(handle, draft)
        self._show(snapshot)
        self._run = run

    def _saved(self, name: str) -> Snapshot:
        draft = self.drafts.read(name)
        if draft is None and name != self.drafts.own:
            raise PuzzleError(_("It names a draft that is not kept in this browser."))
        handle, draft = DraftHandle(name, draft), draft or blank()
        return Snapshot(handle, draft, doubts=restore_doubts(self.drafts.tab_store, draft))

    def _remember(self) -> None:
        self._past.append(self._as_left())
        self._future.clear()

    def _as_left(self) -> Snapshot:
        return self.snapshot._replace(was_own=self.name == self.drafts.own)

    def _travel(self, source: list[Snapshot], target: list[Snapshot]) -> None:
        if source:
            target.append(self._as_left())
            self._show(source.pop())
            if self.snapshot.was_own:
                self.drafts.make_own(self.name)

    def _show(self, snapshot: Snapshot) -> None:
        """Make this the open draft, and see that a reload finds it."""
        self.snapshot = snapshot
        self.end_run()
        handle, draft = snapshot.handle, snapshot.draft
        if not handle.name:
            # An address holds no marks, so this tab keeps them.
            self.drafts.tab_store.write(DRAFT, SavedDraft(draft))
        elif draft != handle.saved or self.drafts.is_stale(handle):
            self.drafts.save(handle, draft)
        save_doubts(self.drafts.tab_store, draft, snapshot.doubts)
