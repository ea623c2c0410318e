"""The solver's whole state, and every command that changes it. The screen only draws `view`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from tents.grid import MAX_SIDE, Cell, Line, grid_of
from tents.language import _
from tents.puzzle import Position, Puzzle
from tents.rules import is_solved
from tents_web.model.gestures import Drag, Gesture, Tap
from tents_web.model.scene import Highlights, Scene
from tents_web.model.solver.draft import Brush, Draft
from tents_web.model.solver.draft_view import view_draft
from tents_web.model.solver.editor import DraftEditor, Snapshot
from tents_web.model.solver.explanation import Explanation
from tents_web.model.solver.explanation_view import view_explanation
from tents_web.model.solver.level_finder import LevelFinder
from tents_web.model.solver.place import save_place, save_trial
from tents_web.model.solver.slip_view import view_trial
from tents_web.model.solver.view import Caption, SolverView
from tents_web.model.tasks import NewTasks

Side = Literal["width", "height"]
SIDES: tuple[Side, ...] = ("width", "height")
_LENGTHS = {str(length): length for length in range(1, MAX_SIDE + 1)}


class PassingCaption(NamedTuple):
    """Shown in place of the usual caption, until the next command."""

    caption: Caption
    highlights: Highlights | None = None
    """With these, even empty ones, the caption is shown as a verdict on the board."""


class Work(NamedTuple):
    """Something long that the user is waiting for."""

    cancel: Callable[[], object]
    title: str
    progress: float | None = None


class Solver:
    """`on_change` is called after each change. `on_help` hears of each puzzle that is explained."""

    def __init__(
        self,
        editor: DraftEditor,
        new_tasks: NewTasks,
        on_change: Callable[[], object],
        on_help: Callable[[Puzzle], object],
    ) -> None:
        editor.follow_language()
        self.editor = editor
        self.tasks = new_tasks(self._wait_for_task)
        self.work: Work | None = None
        self.is_closed = False
        self.preview: Scene | None = None
        """The board with a drag that is still in progress."""
        self._on_change, self._on_help = on_change, on_help
        self.levels = LevelFinder(new_tasks(lambda is_busy: None), self._changed)
        self._passing: PassingCaption | None = None
        self._typed_sides: dict[Side, str] = {}
        self._shown = editor.snapshot

    @property
    def draft(self) -> Draft:
        return self.editor.draft

    @property
    def explanation(self) -> Explanation | None:
        return self.editor.snapshot.explanation

    @cached_property
    def view(self) -> SolverView:
        snapshot = self.editor.snapshot
        if snapshot.explanation:
            level = self.levels.texts(snapshot.draft.position.puzzle)
            view = view_explanation(snapshot.explanation, level)
        elif snapshot.tried:
            view = view_trial(snapshot.draft.position, snapshot.tried)
        else:
            view = view_draft(snapshot.draft, snapshot.doubts)
        scene, caption, mode = view.scene, view.caption, view.mode
        if self.work:
            caption = Caption(self.work.title, _("Any edit cancels it."), offers=("cancel",))
        elif self._passing:
            caption = self._passing.caption
            if highlights := self._passing.highlights:
                scene, mode = scene._replace(highlights=highlights), "verdict"
        return view._replace(scene=scene._replace(numbered=False), caption=caption, mode=mode)

    @property
    def position_to_play(self) -> Position:
        """The marks on the board; but the user's own after an answer, and none that are a win."""
        explanation, entered = self.explanation, self.draft.position
        shown = explanation.position if explanation and explanation.stage != "answer" else entered
        return next((it for it in (shown, entered) if not is_solved(it)), Position(entered.puzzle))

    def side_text(self, side: Side) -> str:
        return self._typed_sides.get(side, str(getattr(self.draft.grid, side)))

    def is_side_valid(self, side: Side) -> bool:
        return _length(self.side_text(side)) is not None

    def change(
        self, command: Callable[[DraftEditor], object], passing: PassingCaption | None = None
    ) -> None:
        """Run a command on the editor. If it changes anything, work in progress is cancelled."""
        command(self.editor)
        self._passing, before, now = passing, self._shown, self.editor.snapshot
        if now is not before:
            self._shown = now
            self.stop_work()
            if now.handle is not before.handle or now.draft.grid is not before.draft.grid:
                self._typed_sides = {}
            self._record(before, now)
        self._changed()

    def edit(self, change: Callable[[Draft], Draft], passing: PassingCaption | None = None) -> None:
        self.change(lambda editor: editor.edit(change), passing)

    def explain(self, explanation: Explanation | None) -> None:
        self.change(lambda editor: editor.explain(explanation))

    def say(self, caption: Caption) -> None:
        self._passing = PassingCaption(caption)
        self._changed()

    def gesture(self, gesture: Gesture) -> None:
        self.preview = None
        if isinstance(gesture, Tap | Drag) and self.view.is_editable:
            brush = "grass" if gesture.secondary else self.editor.brush
            if isinstance(gesture, Tap):
                return self.paint([gesture.cell], brush)
            if gesture.released:
                return self.paint(gesture.path, brush)
            self.preview = Scene(self.draft.painted(gesture.path, brush).position, numbered=False)
        self._on_change()
        return None

    def paint(self, cells: Sequence[Cell], brush: Brush) -> None:
        if self.view.is_editable:
            self.edit(lambda draft: draft.painted(cells, brush))

    def type_numbers(self, texts: dict[Line, str]) -> None:
        """The keys typed into one field are one edit."""
        run = next(iter(texts)) if len(texts) == 1 else None
        self.change(lambda editor: editor.edit(lambda draft: draft.typed(texts), run))

    def type_side(self, side: Side, text: str) -> None:
        typed = {**self._typed_sides, side: text}

        def resized(draft: Draft) -> Draft:
            lengths = (_length(typed.get(it, "")) or getattr(draft.grid, it) for it in SIDES)
            return draft.resized(grid_of(*lengths))

        self.change(lambda editor: editor.edit(resized, run=side))
        self._typed_sides = typed
        # An emptied field is on its way to another number, and no cause for complaint yet.
        if not text or self._check_size():
            self._changed()

    def check_puzzle(self) -> bool:
        """Whether the draft can be taken as a puzzle. If not, the caption says why."""
        if self.draft.typos():
            self._passing = None
            self._changed()
            return False
        if self.draft.is_empty:
            text = _("Enter a puzzle first, or try the example.")
            self.say(Caption(_("The board is empty"), text, "hint", ("example",)))
            return False
        return self._check_size()

    def open_draft(self, name: str) -> None:
        if self.editor.drafts.read(name):
            self.change(lambda editor: editor.open_draft(name))
        else:
            self.say(
                Caption(_("That draft is gone"), _("It was discarded in another tab."), "fault")
            )

    def discard_draft(self, name: str) -> None:
        self.change(lambda editor: editor.drafts.discard(name))

    def catch_up(self) -> None:
        """Storage may have been changed by another tab or by an import."""
        self.editor.catch_up()
        is_unchanged = self.editor.snapshot is self._shown
        self.change(lambda editor: None, self._passing if is_unchanged else None)

    def wait_for(self, work: Work | None) -> None:
        """Show work in progress, or with `None` that it has ended."""
        self.work = work
        self._changed()

    def stop_work(self) -> None:
        work, self.work = self.work, None
        if work:
            work.cancel()

    def cancel(self) -> None:
        self.stop_work()
        self._save_place()
        self.say(Caption(_("Cancelled"), _("Nothing has changed.")))

    def close(self) -> None:
        self.is_closed = True
        self.stop_work()

    def _record(self, before: Snapshot, now: Snapshot) -> None:
        """What follows from a new explanation."""
        if now.explanation is before.explanation and now.tried is before.tried:
            return
        self._save_place()
        if now.explanation and now.explanation.gives_help:
            self._on_help(now.draft.position.puzzle)
        self.levels.follow(now.explanation)

    def _save_place(self) -> None:
        tab_store = self.editor.drafts.tab_store
        if tried := self.editor.snapshot.tried:
            save_trial(tab_store, self.draft.position, tried)
        else:
            save_place(tab_store, self.explanation)

    def _check_size(self) -> bool:
        if not self.is_side_valid("width"):
            text = _("The width should be a whole number from 1 to {most}.", most=MAX_SIDE)
        elif not self.is_side_valid("height"):
            text = _("The height should be a whole number from 1 to {most}.", most=MAX_SIDE)
        else:
            return True
        self.say(Caption(_("Not a size"), text, "fault"))
        return False

    def _wait_for_task(self, is_busy: bool) -> None:
        self.wait_for(Work(self.tasks.cancel, _("Working…")) if is_busy else None)

    def _changed(self) -> None:
        vars(self).pop("view", None)
        if not self.is_closed:
            self._on_change()


def _length(text: str) -> int | None:
    return _LENGTHS.get(text.strip().lstrip("0"))
