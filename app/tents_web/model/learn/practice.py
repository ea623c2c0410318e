"""One exercise: the game's own moves on a position whose marks are fixed, and a judge."""

from __future__ import annotations

from collections.abc import Callable

from tents.grid import Cells
from tents.puzzle import Position
from tents_web.model.gestures import Gesture, Tap
from tents_web.model.highlights import at_move
from tents_web.model.learn.diagram import Frame, frames
from tents_web.model.learn.judge import Judge, Message, Use
from tents_web.model.learn.positions import step_in
from tents_web.model.marking.history import History
from tents_web.model.marking.marker import Marker
from tents_web.model.scene import Highlights, Scene
from tents_web.model.settings import Settings


class Practice:
    def __init__(self, slug: str, start: Position, settings: Settings) -> None:
        # Automatic grass would make the move for the player.
        self._marker = Marker.fixing(start, Settings(grass_first=settings.grass_first))
        self._start, self._judge = start, Judge(slug, start)
        self._latest: Cells = 0
        self.is_waiting = False
        """A tap has left a wrong mark, which may be on its way to the right one. See `judge`."""
        self.is_done = False
        self._reel: list[Frame] = []
        """Once a what-if is done: its replay, then the board as it ended."""
        self.frame: int | None = None
        self.scene, self.message = self._marker.scene, Message()

    @property
    def history(self) -> History:
        return self._marker.history

    def gesture(self, gesture: Gesture) -> None:
        is_tap = isinstance(gesture, Tap) and not gesture.secondary
        self.mark(lambda marker: marker.gesture(gesture), is_tap)

    def undo(self) -> None:
        self.mark(Marker.undo)

    def redo(self) -> None:
        self.mark(Marker.redo)

    def mark(self, command: Callable[[Marker], object], is_tap: bool = False) -> bool:
        """Run a command of the marking core, judge its move, and give its answer."""
        if self.is_done:
            return False
        before, marker = self.history, self._marker
        answer = bool(command(marker))
        self._latest = (before.marks ^ self.history.marks).real or self._latest
        if self.history.position == before.position:
            shown = marker.scene
            self.scene = self.scene._replace(
                position=shown.position, links=shown.links, ticked=shown.ticked
            )
            self.message = Message(marker.notice.text) if marker.notice else self.message
        elif is_tap and self._latest & self._judge.mistakes(self.history.position):
            self.is_waiting = True
            self._show(marker.scene, Message())
        else:
            self.judge()
        return answer

    def judge(self) -> None:
        """Say what the marks amount to. While `is_waiting`, call this once the player pauses."""
        position = self.history.position
        message, crosses, use, outlined = self._judge.verdict(position, self._latest)
        self.is_waiting = False
        if use:
            self._finish(use, position, message)
        else:
            scene = self._marker.scene._replace(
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
        self._show(self._marker.scene._replace(highlights=highlights), message)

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

    def _show(self, scene: Scene, message: Message) -> None:
        self.scene, self.message, self.frame = scene, message, None
