"""Key presses as short names such as `t`, `shift+left` or `undo`, and where arrows lead."""

from __future__ import annotations

from tents.grid import Cell, Cells, Grid

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_ALIASES = {" ": "press", "enter": "press", "delete": "backspace"}


def key_name(
    key: str,
    code: str = "",
    *,
    shift: bool = False,
    command: bool = False,
    alt: bool = False,
    repeat: bool = False,
) -> str:
    """`command` is Ctrl or Cmd. The name is empty for the shortcuts that are the browser's."""
    # In another alphabet, a letter's shortcut is the key in its place.
    name = (key if key.isascii() else code.removeprefix("Key")).lower().removeprefix("arrow")
    # Leaning on H should not solve the puzzle.
    if alt or (repeat and is_letter(name) and not command):
        return ""
    if command:
        return {"z": "redo" if shift else "undo", "y": "redo"}.get(name, "")
    if shift and name in ARROWS:
        return f"shift+{name}"
    return _ALIASES.get(name, name)


def is_letter(name: str) -> bool:
    return len(name) == 1 and name.isalpha()


def stepped(grid: Grid, cell: Cell, name: str, stops: Cells | None = None) -> Cell:
    """Where an arrow, Home or End takes the cursor. It rests only on `stops`, if any are given."""
    row, column = cell
    if name not in ARROWS:
        in_row = grid.cells(grid.rows[row] & (stops or grid.all)) or [cell]
        return in_row[0 if name == "home" else -1]
    down, across = ARROWS[name]
    if stops is None:
        return beside if (beside := (row + down, column + across)) in grid else cell

    def ahead(stop: Cell) -> int:
        return (stop[0] - row) * down + (stop[1] - column) * across

    def aside(stop: Cell) -> int:
        return abs((stop[0] - row) * across + (stop[1] - column) * down)

    onward = (stop for stop in grid.cells(stops) if ahead(stop) > 0)
    return min(onward, key=lambda stop: (aside(stop) > 0, ahead(stop) + aside(stop)), default=cell)
