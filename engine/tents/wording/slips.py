"""The likely slips in a puzzle with no solution, as advice."""

from __future__ import annotations

from tents.grid import Cell, Line
from tents.slips import Slip
from tents.wording.names import cell_name, lines_name, listed


def advice(slips: list[Slip]) -> str:
    if len(slips) == 1:
        return f"The puzzle would have one solution if {_mended(slips[0])}."
    places = []
    if cells := sorted({slip.cells[0] for slip in slips if slip.cells}):
        is_missing = slips[0].kind == "missing tree"
        trees = "for a missing tree" if is_missing else f"the tree{'s' * (len(cells) > 1)}"
        places.append(f"{trees} {_where(cells)}")
    if lines := {line for slip in slips for line in slip.lines}:
        places.append(f"the numbers of {lines_name(lines)}")
    return f"Check {', and '.join(places)}: one correction would be enough."


def _mended(slip: Slip) -> str:
    match slip.kind:
        case "number":
            return f"the number of {lines_name(slip.lines)} were {slip.mended.number(*slip.lines)}"
        case "swap":
            return f"the numbers of {lines_name(slip.lines)} were swapped"
        case "moved tree":
            return "the tree at {} stood at {}".format(*map(cell_name, slip.cells))
        case "extra tree":
            return f"there were no tree at {cell_name(*slip.cells)}"
        case "missing tree":
            return f"there were a tree at {cell_name(*slip.cells)}"


def _where(cells: list[Cell]) -> str:
    if len(cells) <= 2:
        return f"at {listed(map(cell_name, cells))}"
    rows, columns = {Line("row", at) for at, _ in cells}, {Line("column", at) for _, at in cells}
    return f"in {lines_name(rows if len(rows) <= len(columns) else columns)}"
