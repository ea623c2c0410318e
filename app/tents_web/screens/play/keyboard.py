"""The game's keys. They work wherever the focus is, short of a dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript import document

from tents.grid import Cell, Line
from tents_web.browser.board import name_of
from tents_web.browser.dom import Event
from tents_web.model.game.moves import Mark
from tents_web.model.game.session import Message
from tents_web.model.keys import ARROWS, stepped

if TYPE_CHECKING:
    from tents_web.screens.play.screen import Play

ACTIONS = {
    "undo": "undo",
    "redo": "redo",
    "h": "hint",
    "u": "nudge",
    "c": "check",
    "p": "pause",
    "n": "new",
    "f": "full-screen",
    "z": "zoom",
}
MARKS: dict[str, Mark] = {"t": "tent", "g": "grass", "backspace": "empty"}


class Keyboard:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._tree: Cell | None = None
        play.scope.on(document, "keydown", self._key_down)

    def press(self, name: str) -> bool:
        """Act on a key, and say whether it was one of the game's."""
        play, session = self._play, self._play.session
        if name in ACTIONS:
            self._tree = None
            play.actions[ACTIONS[name]]()
            return True
        if session.is_paused or name == "shift":
            return False
        tree, self._tree = self._tree, None
        cursor = play.board.cursor
        play.board.interrupt()
        if name in ARROWS and tree == cursor:
            self._link(cursor, name)
        elif name.startswith("shift+"):
            self._drag(name.removeprefix("shift+"))
        elif name in MARKS:
            session.mark(cursor, MARKS[name])
        elif name == "l":
            session.finish_lines([Line("row", cursor[0]), Line("column", cursor[1])])
        elif name == "k":
            self._pick(cursor)
        else:
            return False
        play.board.focus()
        play.refresh()
        return True

    def _key_down(self, event: Event) -> None:
        name = name_of(event)
        if document.querySelector("dialog[open]") or not name:
            return
        if name == "press" and event.target.closest("button, a"):
            return
        if self._play.session.is_paused and name not in ACTIONS:
            return
        if self._play.board.press(name):
            event.preventDefault()

    def _drag(self, arrow: str) -> None:
        board = self._play.board
        start, was_shown = board.cursor, board.is_cursor_shown
        board.press(arrow)
        if was_shown:
            self._play.session.lay_grass(board.view.grid.mask([start, board.cursor]))

    def _pick(self, cell: Cell) -> None:
        session = self._play.session
        if not session.takes_moves:
            return
        puzzle = session.history.puzzle
        if puzzle.trees & puzzle.grid.bit(cell):
            self._tree = cell
            session.message = Message("Now press the arrow that points to this tree's tent.")
        else:
            session.message = Message("To link a tree and its tent, put the cursor on the tree.")

    def _link(self, tree: Cell, arrow: str) -> None:
        session = self._play.session
        puzzle = session.history.puzzle
        tent = stepped(puzzle.grid, tree, arrow)
        if puzzle.trees & puzzle.grid.bit(tent):
            session.message = Message("No tent can go there.")
        else:
            session.link(tree, tent)
