"""The keys that mark a board at its cursor."""

from __future__ import annotations

from typing import Protocol

from tents.grid import Cell
from tents_web.model.marking.marker import Marker


class Cursor(Protocol):
    """What the keys need of a board on the page."""

    cursor: Cell
    is_cursor_shown: bool

    def press(self, name: str) -> bool: ...
    def focus(self) -> None: ...
    def interrupt(self) -> None: ...


def press_marking_key(marker: Marker, board: Cursor, name: str) -> bool:
    """Act on a key, and say whether it was a marking key."""
    start, was_shown = board.cursor, board.is_cursor_shown
    if name.startswith("shift+"):
        board.interrupt()
        marker.interrupt()
        board.press(name.removeprefix("shift+"))
        if was_shown:
            marker.lay_grass(marker.history.puzzle.grid.mask([start, board.cursor]))
    elif marker.takes_key(name, start):
        board.interrupt()
        marker.press(name, start)
    else:
        return False
    board.focus()
    return True
