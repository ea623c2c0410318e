"""The keys that mark a board, wherever a game is played on one."""

from __future__ import annotations

from tents.grid import Cell, Line
from tents_web.browser.board import BoardView
from tents_web.model.game.moves import Mark
from tents_web.model.game.session import Message, Session
from tents_web.model.keys import ARROWS, stepped

MARKS: dict[str, Mark] = {"t": "tent", "g": "grass", "backspace": "empty"}


class MarkingKeys:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._tree: Cell | None = None

    def forget(self) -> None:
        """Drop the tree that K picked."""
        self._tree = None

    def press(self, board: BoardView, name: str) -> bool:
        """Act on a key at the board's cursor, and say whether it was a marking key."""
        session = self._session
        if name == "shift":
            return False
        tree, self._tree = self._tree, None
        cursor = board.cursor
        board.interrupt()
        if name in ARROWS and tree == cursor:
            self._link(cursor, name)
        elif name.startswith("shift+"):
            self._drag(board, name.removeprefix("shift+"))
        elif name in MARKS:
            session.mark(cursor, MARKS[name])
        elif name == "l":
            session.finish_lines([Line("row", cursor[0]), Line("column", cursor[1])])
        elif name == "k":
            self._pick(cursor)
        else:
            return False
        board.focus()
        return True

    def _drag(self, board: BoardView, arrow: str) -> None:
        start, was_shown = board.cursor, board.is_cursor_shown
        board.press(arrow)
        if was_shown:
            self._session.lay_grass(board.view.grid.mask([start, board.cursor]))

    def _pick(self, cell: Cell) -> None:
        session = self._session
        if not session.takes_moves:
            return
        puzzle = session.history.puzzle
        if puzzle.trees & puzzle.grid.bit(cell):
            self._tree = cell
            session.message = Message("Now press the arrow that points to this tree's tent.")
        else:
            session.message = Message("To link a tree and its tent, put the cursor on the tree.")

    def _link(self, tree: Cell, arrow: str) -> None:
        session = self._session
        puzzle = session.history.puzzle
        tent = stepped(puzzle.grid, tree, arrow)
        if puzzle.trees & puzzle.grid.bit(tent):
            session.message = Message("No tent can go there.")
        else:
            session.link(tree, tent)
