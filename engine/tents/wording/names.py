"""How cells, lines and amounts are named in a sentence."""

from __future__ import annotations

from collections.abc import Iterable

from tents.grid import Cell, Line


def cell_name(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def line_name(line: Line) -> str:
    return f"{line.axis} {line.at + 1}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last
