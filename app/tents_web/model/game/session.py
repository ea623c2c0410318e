"""A game being played: inputs in, and a scene and a message out."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from tents.grid import Cell, Cells, Line
from tents.rules import Fault, faults, is_solved
from tents.step import Step
from tents.wording.faults import describe
from tents.wording.names import counted
from tents_web.model.game import moves
from tents_web.model.game.advice import MISTAKE, Advice, Review
from tents_web.model.game.clock import Clock
from tents_web.model.game.saves import Game
from tents_web.model.gestures import Abandon, Drag, Gesture, NumberTap, Tap
from tents_web.model.highlights import at_move, at_reason
from tents_web.model.marking.history import History
from tents_web.model.marking.marks import Marks
from tents_web.model.replay import Replay
from tents_web.model.scene import FaultMarks, Highlights, Scene, fault_marks
from tents_web.model.settings import Settings


class Message(NamedTuple):
    text: str = ""
    tone: Literal["plain", "hint", "fault", "good"] = "plain"
    step: Step | None = None
    """The hint that it gives, whose lesson and replay are on offer."""
    offers_solver: bool = False


NO_SOLUTION = Message("This puzzle has no solution. The solver can say why.", "fault", None, True)
MISPLACED = "That is enough tents, but some are wrong. Try Check."


class Session:
    def __init__(self, game: Game, settings: Settings, now: Callable[[], float]) -> None:
        self._now = now
        self._is_watched = True
        self.frame: int | None = None
        """How far the replay of a what-if has gone, while one is on show."""
        self.settings = settings
        self.take_up(game)

    def take_up(self, game: Game) -> None:
        self._game = game
        self.history = game.history
        self.clock = Clock(self._now, game.seconds)
        self.is_paused = game.paused
        self._arrive(self.history)

    @property
    def game(self) -> Game:
        """The game as it should be saved now."""
        seconds = round(self.clock.seconds, 2)
        return self._game._replace(history=self.history, seconds=seconds, paused=self.is_paused)

    @property
    def takes_moves(self) -> bool:
        return not (self.is_paused or self.is_solved)

    def apply(self, settings: Settings) -> None:
        old, self.settings = self.settings, settings
        if settings.live_faults != old.live_faults:
            self._arrive(self.history)

    def pause(self, is_paused: bool) -> None:
        self.is_paused = is_paused and not self.is_solved
        self.watch(self._is_watched)

    def watch(self, is_watched: bool) -> None:
        """Tell the clock whether anyone can see the board."""
        self._is_watched = is_watched
        self.clock.run(is_watched and self.takes_moves)

    def gesture(self, gesture: Gesture) -> None:
        match gesture:
            case Abandon():
                self.scene = self._resting
            case _ if not self.takes_moves:
                pass
            case Tap():
                self.play(moves.tapped(self.history, self.settings, gesture))
            case NumberTap(line):
                self.finish_lines([line])
            case Drag(released=True):
                self.play(moves.dragged(self.history, self.settings, gesture))
            case Drag():
                marks = moves.dragged(self.history, self.settings, gesture)
                position = marks.on(self.history.puzzle)
                self.scene = self._resting._replace(position=position, links=marks.links)

    def mark(self, cell: Cell, mark: moves.Mark) -> None:
        self.play(moves.marked(self.history, self.settings, cell, mark))

    def link(self, tree: Cell, tent: Cell) -> None:
        self.play(moves.linked(self.history, self.settings, tree, tent))

    def lay_grass(self, cells: Cells) -> None:
        self.play(moves.grassed(self.history, cells))

    def finish_lines(self, lines: Iterable[Line]) -> None:
        self.play(moves.finished_lines(self.history, lines))

    def play(self, marks: Marks) -> None:
        if self.takes_moves and marks != self.history.marks:
            self._arrive(self.history.moved(marks))
        else:
            self.scene = self._resting

    def undo(self) -> None:
        if self.history.done and not self.is_paused:
            self._arrive(self.history.undone())

    def redo(self) -> None:
        if self.history.can_redo and not self.is_paused:
            self._arrive(self.history.redone())

    def restart(self) -> None:
        self._arrive(self.history.moved(Marks()))
        self.message = Message("The board is clear. Undo brings it back.")

    def note_help(self, *techniques: str) -> None:
        self._game = self._game._replace(hints=self._game.hints + techniques, helped=True)

    def check(self, review: Review) -> None:
        self.note_help()
        found = faults(self.history.position)
        scene = self._bare(found)._replace(crosses=review.cells, crossed_links=review.links)
        if wrong := review.cells.bit_count() + len(review.links):
            text = f"{counted(wrong, 'mistake')} found and crossed out. {_spoken(found)}"
            self._show(scene, Message(text.strip(), "fault"))
        else:
            self._show(scene, Message("All is right so far.", "good"))

    def rewind(self, marks: Marks) -> None:
        self.note_help()
        if marks == self.history.marks:
            self.message = Message("All is right so far, so there is nothing to rewind.", "good")
        else:
            self.play(marks)
            self.message = Message("Back to just before the first mistake. Undo returns.")

    def hint(self, advice: Advice) -> None:
        if not self._nudges:
            self.note_help(advice.step.technique)
        step, position = advice.step, self.history.position
        self.play(advice.marks)
        highlights = at_move(position, step)
        if step.technique == MISTAKE:
            highlights = Highlights(changed=highlights.evidence)
        if not self.is_solved:
            self._show(
                self._resting._replace(highlights=highlights), Message(step.text, "hint", step)
            )
            self._hinted = position, self.scene, self.message

    def nudge(self, advice: Advice) -> None:
        """Where to look; then, asked again, why; then the move."""
        step = advice.step
        if self._nudges == 2:
            self.hint(advice)
            return
        if not self._nudges:
            self.note_help(step.technique)
        self._nudges += 1
        highlights = at_reason(self.history.position, step)
        message = Message(step.reason, "hint", step._replace(replay=()))
        if self._nudges == 1:
            message = Message(step.look, "hint")
            by_words_alone = step.lines or step.technique == MISTAKE
            highlights = Highlights(0 if by_words_alone else highlights.evidence, lines=step.lines)
        self._show(self._resting._replace(highlights=highlights), message)

    def replay(self, frames: int) -> None:
        """Step through the what-if just given. Past either end, the hint shows again."""
        before, scene, message = self._hinted
        step = message.step
        frame = 0 if self.frame is None else self.frame + frames
        if step is None or frame not in range(len(step.replay)):
            self._show(scene, message)
            return
        ghosts = Scene(before, highlights=Replay(before, step, frame).highlights)
        text = f"{frame + 1}/{len(step.replay)}. {step.replay[frame].text}"
        self._show(ghosts, message._replace(text=text))
        self.frame = frame

    def _arrive(self, history: History) -> None:
        self.history = history
        position = history.position
        self.is_solved = is_solved(position)
        found = faults(position) if self.settings.live_faults and not self.is_solved else []
        self._nudges = 0
        placed, wanted = history.tally
        is_misplaced = placed >= wanted and not self.is_solved
        text = _spoken(found) or (MISPLACED if is_misplaced else "")
        self._show(self._bare(found), Message(text, "fault") if text else Message())
        self._hinted = position, self.scene, self.message
        self.watch(self._is_watched)

    def _bare(self, found: list[Fault]) -> Scene:
        position = self.history.position
        shown = fault_marks(position, found) if found else FaultMarks()
        return Scene(position, shown, links=self.history.marks.links, lit=self.is_solved)

    def _show(self, scene: Scene, message: Message) -> None:
        self.scene = self._resting = scene
        self.message = message
        self.frame = None


def _spoken(found: list[Fault]) -> str:
    return describe(found[0]) if found else ""
