"""How cells, lines and amounts are named in a sentence."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Literal

from tents.grid import Cell, Line

_MOST_NAMED = 5


def cell_name(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def line_name(line: Line) -> str:
    return f"{line.axis} {line.at + 1}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Iterable[str], joined_by: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joined_by} {last}" if others else last


def lines_name(lines: Iterable[Line]) -> str:
    """Such as "rows 2 to 5" or "row 1 and columns 3 and 6"."""
    chosen = sorted(lines)
    by_axis = {axis: [at for kind, at in chosen if kind == axis] for axis in ("row", "column")}
    return " and ".join(_numbered(axis, places) for axis, places in by_axis.items() if places)


def cells_name(cells: Collection[Cell]) -> str:
    """A few cells by row and column; more of them by their number and where they lie."""
    rows, columns = (sorted({cell[axis] for cell in cells}) for axis in (0, 1))
    if 1 < len(cells) <= _MOST_NAMED and len(rows) == 1:
        return f"{_numbered('column', columns)} of {_numbered('row', rows)}"
    if 1 < len(cells) <= _MOST_NAMED and len(columns) == 1:
        return f"{_numbered('row', rows)} of {_numbered('column', columns)}"
    if len(cells) <= 2:
        return listed(map(cell_name, sorted(cells)))
    axis: Literal["row", "column"] = "row" if len(rows) <= len(columns) else "column"
    places = min(rows, columns, key=len)
    if len(cells) <= _MOST_NAMED and len(places) == 2:
        lines = (Line(axis, at) for at in places)
        return ", and ".join(
            f"{places_name(line, (it for it in cells if it[axis == 'column'] == line.at))} "
            f"of {line_name(line)}"
            for line in lines
        )
    if len(places) > 3:
        return f"these {len(cells)} cells"
    return f"{len(cells)} cells of {_numbered(axis, places)}"


def places_name(line: Line, cells: Iterable[Cell], joined_by: str = "and") -> str:
    """Where some cells lie along a line that has been named, such as "columns 2 and 5"."""
    axis, index = ("column", 1) if line.axis == "row" else ("row", 0)
    places = sorted(cell[index] for cell in cells)
    if joined_by == "or":
        return f"{axis} {listed((str(at + 1) for at in places), 'or')}"
    return _numbered(axis, places)


def sides_name(centre: Cell, cells: Iterable[Cell], joined_by: str = "and") -> str:
    """Where some neighbours lie, such as "above it and to its left"."""
    sides = {(-1, 0): "above", (1, 0): "below", (0, -1): "left", (0, 1): "right"}
    offsets = {(row - centre[0], column - centre[1]) for row, column in cells}
    found = [side for offset, side in sides.items() if offset in offsets]
    upright = f" {joined_by} ".join(side for side in found if side in ("above", "below"))
    sideways = f" {joined_by} ".join(side for side in found if side in ("left", "right"))
    parts = upright and f"{upright} it", sideways and f"to its {sideways}"
    return f" {joined_by} ".join(filter(None, parts))


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _numbered(axis: str, places: list[int]) -> str:
    if len(places) > 2 and places[-1] - places[0] == len(places) - 1:
        return f"{axis}s {places[0] + 1} to {places[-1] + 1}"
    return f"{axis}{'s' * (len(places) > 1)} {listed(str(at + 1) for at in places)}"
