"""Mistakes and pairings, said gently to someone who has never seen the puzzle."""

from __future__ import annotations

from collections.abc import Iterable

from tents.grid import Cell, Line
from tents.matching import Matching
from tents.puzzle import Position
from tents.rules import CrowdedTrees, Fault, LineOver, LoneTent, SharedTree, TouchingTents
from tents.wording.names import cell_name, counted, line_name, places_name, sentence, sides_name

CAVEAT = "Other pairings may exist, and a pairing settles neither the numbers nor the spacing."


def mistake(position: Position, fault: Fault) -> str:
    grid = position.grid
    match fault:
        case LoneTent(tent):
            at_a_corner = grid.around(grid.bit(tent)) & position.trees
            trouble = "only meets a tree at a corner" if at_a_corner else "has no tree beside it"
            return f"The tent at {cell_name(tent)} {trouble}. It needs to share an edge with one."
        case TouchingTents(first, second):
            share_an_edge = grid.beside(grid.bit(first)) & grid.bit(second)
            trouble = "are touching" if share_an_edge else "touch at a corner"
            return f"{_named('tent', fault)} {trouble}. Give them a little room."
        case SharedTree(tents, trees):
            return f"{_competing(tents, len(trees))} Each would like its own."
        case CrowdedTrees(trees, _):
            return f"{_named('tree', trees)} cannot each have a tent here."
        case LineOver(line, 0, _):
            return sentence(f"{line_name(line)} is marked 0, so it would like no tents at all")
        case LineOver(line, number, placed):
            wanted = counted(number, "tent")
            return sentence(f"{line_name(line)} asks for just {wanted}, and it has {placed}")
    wanted = counted(fault.number, "tent")
    return sentence(f"{line_name(fault.line)} asks for {wanted}, and now they won’t all fit")


def tally(position: Position) -> str:
    return f"{position.tents.bit_count()} of {position.trees.bit_count()} tents"


def findings(position: Position, matching: Matching) -> str:
    """What a pairing leaves over. It speaks only of tents that stand, so it gives nothing away."""
    grid = position.grid
    lines = [] if position.tents else ["No tents to pair yet: every tree is still waiting."]
    lone: list[Cell] = []
    for tents, trees in matching.crowded_groups():
        if trees:
            lines.append(_competing(grid.cells(tents), trees.bit_count()))
        else:
            lone += grid.cells(tents)
    if lone:
        lines.append(f"{_named('tent', lone)} {'has' if len(lone) == 1 else 'have'} no tree.")
    if position.tents and (waiting := grid.cells(matching.spare)):
        verb = "is" if len(waiting) == 1 else "are"
        lines.append(f"{_named('tree', waiting)} {verb} still waiting.")
    return " ".join((*(lines or ["Each tree has a tent of its own."]), CAVEAT))


def pairs(matching: Matching) -> str:
    return "".join(
        f"Tent at {cell_name(tent)}: the tree {sides_name(tent, [tree])}.\n"
        for tent, tree in matching.pairs()
    )


def view_from_the_lookout(lit: int, camps: int) -> str:
    if lit == camps:
        return "All six camps are glowing. You know every rule of Tents."
    if not lit:
        return "The valley is dark for now. Each camp you solve will glow down there."
    return f"You have lit {lit} of the {camps} camps. The others will wait for you."


def _competing(tents: Iterable[Cell], trees: int) -> str:
    prize = "the same tree" if trees == 1 else f"the same {trees} trees"
    return f"{_named('tent', tents)} compete for {prize}."


def _named(noun: str, cells: Iterable[Cell]) -> str:
    *others, last = ordered = sorted(cells)
    if not others:
        return f"The {noun} at {cell_name(last)}"
    for line in Line("row", last[0]), Line("column", last[1]):
        if all(cell[line.axis == "column"] == line.at for cell in others):
            return f"The {noun}s in {places_name(line, ordered)} of {line_name(line)}"
    return f"The {noun}s at {'; '.join(map(cell_name, others))} and {cell_name(last)}"
