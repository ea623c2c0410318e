"""One exercise: the game's own moves on a position whose marks are fixed, and a judge."""

from __future__ import annotations

from itertools import dropwhile

from tents.grid import Cells
from tents.puzzle import Position
from tents_web.model.game.saves import Game
from tents_web.model.game.session import Message, Session
from tents_web.model.gestures import Drag, Gesture, Tap
from tents_web.model.highlights import at_move
from tents_web.model.learn.diagram import Frame, frames
from tents_web.model.learn.judge import Judge, Use
from tents_web.model.learn.positions import step_in
from tents_web.model.marking.history import History
from tents_web.model.marking.marks import Marks
from tents_web.model.scene import Highlights, Scene
from tents_web.model.settings import Settings

FIXED = Message("That mark came with the position, so it stays. Try an empty cell.")


class Practice(Session):
    def __init__(self, slug: str, start: Position, settings: Settings) -> None:
        history = History(start.puzzle, marks=Marks(start.tents, start.grass))
        # Automatic grass would make the move for the player, and the judge reports the faults.
        settings = Settings(live_faults=False, grass_first=settings.grass_first)
        self._start, self._judge = start, Judge(slug, start)
        self._latest: Cells = 0
        self._is_tapping = False
        self.is_waiting = False
        """A tap has left a wrong mark, which may be on its way to the right one. See `judge`."""
        self.is_done = False
        self._reel: list[Frame] = []
        """Once a what-if is done: its replay, then the board as it ended."""
        super().__init__(Game("", history), settings, lambda: 0)

    @property
    def takes_moves(self) -> bool:
        return not self.is_done

    def gesture(self, gesture: Gesture) -> None:
        given = self._start.grid.cells(self._start.grass)
        if isinstance(gesture, Drag) and gesture.path[0] in given:
            # Fixed grass cannot be rubbed out, so a drag from it lays more.
            path = tuple(dropwhile(given.__contains__, gesture.path))
            gesture = gesture._replace(path=path or gesture.path, secondary=True)
        self._is_tapping = isinstance(gesture, Tap) and not gesture.secondary
        super().gesture(gesture)
        self._is_tapping = False
        if isinstance(gesture, Drag) and not gesture.released:
            self.scene = self.scene._replace(position=self._with_givens(self.scene.position))

    def play(self, marks: Marks) -> None:
        before = self.history
        position = self._with_givens(marks.on(before.puzzle))
        super().play(marks.following(position))
        if self.history is not before:
            self._moved(before)
        elif marks != before.marks and not self.is_done:
            self.message = FIXED

    def undo(self) -> None:
        if self.takes_moves and (before := self.history).done:
            super().undo()
            self._moved(before)

    def redo(self) -> None:
        if self.takes_moves and (before := self.history).can_redo:
            super().redo()
            self._moved(before)

    def judge(self) -> None:
        """Say what the marks amount to. While `is_waiting`, call this once the player pauses."""
        position = self.history.position
        message, crosses, use, outlined = self._judge.verdict(position, self._latest)
        self.is_waiting = False
        if use:
            self._finish(use, position, message)
        else:
            scene = self._bare([])._replace(
                crosses=crosses, highlights=Highlights(changed=outlined)
            )
            self._show(scene, message)

    def point_the_way(self) -> None:
        """Where to look; then, asked again, why."""
        if self.is_done:
            return
        step = step_in(self._start)
        is_again = self.message.text in (step.look, step.reason)
        highlights = frames(self._start, step)[0].scene.highlights
        if step.lines and not (is_again or step.replay):
            highlights = Highlights(lines=step.lines)
        self.is_waiting = False
        message = Message(step.reason if is_again else step.look, "hint")
        self._show(self._bare([])._replace(highlights=highlights), message)

    def show_answer(self) -> None:
        if not self.is_done:
            step = step_in(self._start)
            self._finish(
                Use(self._start, step), step.played(self._start), Message(step.text, "hint")
            )

    @property
    def can_replay(self) -> bool:
        return len(self._reel) > 1

    def replay_next(self) -> None:
        at = 0 if self.frame is None else self.frame + 1
        scene, text = self._reel[at]
        self._show(scene, Message(text, "fault" if scene.highlights.clash else "hint"))
        self.frame = at if at + 1 < len(self._reel) else None

    def _finish(self, use: Use, position: Position, message: Message) -> None:
        self.is_waiting, self.is_done = False, True
        scene = Scene(position, highlights=at_move(*use))
        self._reel = [*frames(*use)[1:-1], Frame(scene, message.text)]
        self._show(scene, message)

    def _moved(self, before: History) -> None:
        change = before.marks ^ self.history.marks
        self._latest = change.tents | change.grass
        if self._is_tapping and self._latest & self._judge.mistakes(self.history.position):
            self.is_waiting = True
        else:
            self.judge()

    def _with_givens(self, position: Position) -> Position:
        return position.marked(self._start.tents, self._start.grass)
