"""A fault as a sentence."""

from __future__ import annotations

from tents.grid import Cell
from tents.rules import (
    CrowdedTrees,
    Fault,
    LineOver,
    LineShort,
    LoneTent,
    SharedTree,
    TouchingTents,
)
from tents.wording.names import cell_name, counted, line_name


def describe(fault: Fault) -> str:
    match fault:
        case LoneTent(tent):
            return f"The tent at {cell_name(tent)} has no tree beside it."
        case TouchingTents(first, second):
            return f"The tents at {cell_name(first)} and {cell_name(second)} touch."
        case SharedTree(tents, trees) if len(trees) == 1:
            return f"{_group(tents, 'tent')} must share the one tree at {cell_name(min(trees))}."
        case SharedTree(tents, trees):
            return f"{_group(tents, 'tent')} have only {len(trees)} trees to share."
        case CrowdedTrees(trees, spots) if not spots:
            return f"The tree at {cell_name(min(trees))} has no spot left for its tent."
        case CrowdedTrees(trees, spots):
            return f"{_group(trees, 'tree')} have only {counted(len(spots), 'spot')} between them."
        case LineOver(line, number, placed):
            name = line_name(line).capitalize()
            return f"{name} has {counted(placed, 'tent')}, but its number is {number}."
        case LineShort(line, number, placed, room):
            needed = counted(number - placed, "more tent" if placed else "tent")
            left = f"room for only {room}" if room else "no room left"
            return f"{line_name(line).capitalize()} needs {needed}, but has {left}."


def _group(cells: frozenset[Cell], noun: str) -> str:
    if len(cells) == 2:
        return f"The {noun}s at {cell_name(min(cells))} and {cell_name(max(cells))}"
    return f"The {len(cells)} {noun}s starting at {cell_name(min(cells))}"
