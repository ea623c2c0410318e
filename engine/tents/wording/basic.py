"""The Easy and Medium deductions as steps."""

from __future__ import annotations

from functools import reduce
from operator import or_

from tents.grid import Cells, Line, each
from tents.step import Step
from tents.techniques.board import Board
from tents.techniques.single import Use
from tents.wording.names import (
    cell_name,
    cells_name,
    counted,
    line_name,
    lines_name,
    listed,
    places_name,
    sides_name,
)
from tents.wording.steps import needs, that_is, told, verdict


def no_tree_step(board: Board, grass: Cells) -> Step:
    count = grass.bit_count()
    which = f"the {count} empty cells with no tree alongside are"
    if count == 1:
        which = f"{cell_name(board.grid.cell(grass))}, with no tree alongside, is"
    return told(
        board,
        "no-tree",
        "for cells with no tree beside them",
        "every tent shares an edge with its tree",
        f"so {which} grass",
        grass=grass,
    )


def zero_lines_step(board: Board, lines: dict[Line, Cells]) -> Step:
    one = len(lines) == 1
    named = f"{lines_name(lines)} {'is' if one else 'are'}"
    return told(
        board,
        "zero-line",
        "for a 0 among the numbers",
        f"{named if len(lines) <= 5 else 'several rows and columns are'} numbered 0",
        f"so every empty cell in {'it' if one else 'them'} is grass",
        grass=reduce(or_, lines.values()),
        lines=lines,
    )


def use_step(board: Board, use: Use) -> Step:
    return _WORDING[use.rule.name](board, use)


def _around_tent(board: Board, use: Use) -> Step:
    tent = f"the tent at {cell_name(board.grid.cell(use.source))}"
    count = use.cells.bit_count()
    at_corner = use.cells & ~board.grid.beside(use.source)
    return told(
        board,
        "around-tent",
        f"at {tent}",
        "tents never touch, even at a corner" if at_corner else "tents never touch",
        f"so the empty cell next to {tent} is grass"
        if count == 1
        else f"so the {count} empty cells around {tent} are grass",
        grass=use.cells,
        evidence=use.source,
    )


def _full_line(board: Board, use: Use) -> Step:
    line = use.line(board)
    number = board.puzzle.number(line)
    its_tents = {0: "no tents to hold", 1: "its one tent", 2: "both its tents"}
    return told(
        board,
        "full-line",
        f"at {line_name(line)}",
        f"{line_name(line)} has {its_tents.get(number or 0, f'all {number} of its tents')}",
        f"so the rest of the {line.axis} is grass",
        grass=use.cells,
        evidence=use.source & board.tents,
        lines=[line],
    )


def _exact_fit(board: Board, use: Use) -> Step:
    line = use.line(board)
    name = line_name(line)
    need, needed = needs(board, line)
    empty = board.open & use.source
    if empty == use.cells:
        technique = "last-cells"
        reason = f"{name} needs {needed} and has just {counted(need, 'empty cell')}"
        move = {1: "so the tent goes there", 2: "so both are tents"}.get(need, "so all are tents")
    else:
        technique = "exact-fit"
        reason = f"{name} needs {needed}, and only {need} can fit in {_gaps(board, line)}"
        move = f"with no room to spare, {verdict(board, use.cells, lines=[line])}"
    return told(
        board, technique, f"at {name}", reason, move, tents=use.cells, evidence=empty, lines=[line]
    )


def _gaps(board: Board, line: Line) -> str:
    """Such as "its gaps of length 3 and 2"."""
    grid = board.grid
    picture = "".join(
        "." if board.open & grid.bit(cell) else " " for cell in grid.cells(grid.lines[line])
    )
    lengths = [str(len(gap)) for gap in picture.split()]
    if len(lengths) > 4:
        return f"its {len(lengths)} gaps"
    if len(lengths) == 1:
        return f"its gap of {lengths[0]} cells"
    return f"its gaps of length {listed(lengths)}"


def _only_spot(board: Board, use: Use) -> Step:
    grid = board.grid
    tree = grid.cell(use.source)
    name = f"the tree at {cell_name(tree)}"
    side = sides_name(tree, [grid.cell(use.cells)])
    taken = grid.beside(use.source) & board.tents
    reason = f"{name} has only one spot left"
    if taken.bit_count() == 1:
        reason += f", as the tent {sides_name(tree, grid.cells(taken))} belongs to another tree"
    elif taken:
        reason += ", as the tents beside it belong to other trees"
    return told(
        board,
        "only-spot",
        f"at {name}",
        reason,
        f"its own tent goes {side}" if taken else f"so its tent goes {side}",
        tents=use.cells,
        evidence=use.source | taken,
        pairs=board.pairs_near(use.source),
    )


def _owned_tree(board: Board, use: Use) -> Step:
    grid, trees = board.grid, board.puzzle.trees
    tree = grid.cell(use.source)
    owners = grid.beside(use.cells) & trees
    pairs = board.pairs_near(owners)
    tent = dict(pairs)[tree]
    taken = grid.beside(grid.bit(tent)) & trees ^ use.source
    orphans = cells_name(grid.cells(use.cells))
    why = {0: "", 1: " (the other is taken)"}.get(taken.bit_count(), " (the others are taken)")
    return told(
        board,
        "owned-tree",
        f"at the tent at {cell_name(tent)} and its tree",
        f"the tent at {cell_name(tent)} can only belong to the tree {sides_name(tent, [tree])}"
        + why,
        f"that leaves no tree for {orphans}, so {that_is(use.cells)} grass",
        grass=use.cells,
        evidence=owners | taken | grid.bit(tent),
        pairs=pairs,
    )


def _next_door(board: Board, use: Use) -> Step:
    grid, line = board.grid, use.line(board)
    _, needed = needs(board, line)
    empty = use.source & board.open
    alongside = empty & grid.around(use.cells)
    reason = f"{line_name(line)} needs {needed}"
    if all(grid.around(cell) & empty == alongside for cell in each(use.cells)):
        choice = places_name(line, grid.cells(alongside), "or")
        joint = "," if alongside == empty else " and runs out of room without one"
        reason += f"{joint} in {choice}"
        placing = "a tent there touches"
    else:
        tight = use.source & board.lines(line.axis).tight
        reason += " and has no room to spare" if tight else " and has room for only one extra"
        placing = "however they fit, they touch"
    return told(
        board,
        "next-door",
        f"at {line_name(line)} and the cells alongside it",
        reason,
        f"{placing} {cells_name(grid.cells(use.cells))}, so {that_is(use.cells)} grass",
        grass=use.cells,
        evidence=empty,
        lines=[line],
    )


def _tree_corner(board: Board, use: Use) -> Step:
    grid = board.grid
    tree = grid.cell(use.source)
    spots = grid.beside(use.source) & (board.open | board.loose)
    return told(
        board,
        "tree-corner",
        f"at the tree at {cell_name(tree)}",
        f"the tree at {cell_name(tree)} must have its tent "
        + sides_name(tree, grid.cells(spots), "or"),
        f"both spots touch {cell_name(grid.cell(use.cells))}, so that corner is grass",
        grass=use.cells,
        evidence=use.source | spots,
        pairs=board.pairs_near(use.source),
    )


_WORDING = {
    "around-tent": _around_tent,
    "full-line": _full_line,
    "exact-fit": _exact_fit,
    "only-spot": _only_spot,
    "owned-tree": _owned_tree,
    "next-door": _next_door,
    "tree-corner": _tree_corner,
}
