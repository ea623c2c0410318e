"""The counting techniques, which come between Medium and a what-if, as steps."""

from __future__ import annotations

from tents.grid import Cell, Cells, Line
from tents.step import Step
from tents.techniques.board import Board
from tents.techniques.counting import Count, Total
from tents.techniques.groups import Group
from tents.techniques.packing import Fit
from tents.wording.names import cell_name, cells_name, counted, line_name, lines_name, places_name
from tents.wording.steps import needs, that_is, told, verdict


def total_step(board: Board, total: Total) -> Step:
    numbers, tents, grass = total
    name, axis = lines_name(numbers), min(numbers).axis
    trees, held = board.puzzle.trees.bit_count(), sum(numbers.values())
    cells = _cells_of(board, *numbers)
    unnumbered = [line for line in board.grid.lines if board.puzzle.number(line) is None]
    done = [line for line in unnumbered if line.axis == axis and line not in numbers]
    standing = board.tents & _cells_of(board, *done)
    counted_off = f"the other {axis}s take {counted(trees - held, 'tent')}"
    if standing:
        holders = lines_name(line for line in done if standing & board.grid.lines[line])
        counted_off = (
            f"the {axis} numbers add up to {trees - held - standing.bit_count()}, "
            f"with {standing.bit_count()} more in {holders}"
        )
    if tents:
        placed = (board.tents & cells).bit_count()
        rest = f"with {placed} there already, the rest" if placed else "that"
        fit = "fit" if placed and held - placed > 1 else "fits"
        move = f"{rest} only just {fit}, so {verdict(board, tents, lines=list(numbers))}"
    elif held == (board.tents & cells).bit_count():
        move = f"no more are needed there, so {verdict(board, grass=grass)}"
    else:
        move = _always_touched(board, grass)
    return told(
        board,
        "missing-number",
        f"at {name}, and count all the trees",
        f"the board has {counted(trees, 'tree')} and {counted_off}, leaving {held} for {name}",
        move,
        tents=tents,
        grass=grass,
        evidence=standing | cells & (board.open | board.tents),
        lines=[line for line in board.grid.lines if line.axis == axis],
    )


def confined_step(board: Board, count: Count) -> Step:
    band, _, tents, grass = count
    takes, trees, pairs = _takes(board, count)
    if trees.bit_count() == 1:
        who = f"the tree at {cell_name(board.grid.cell(trees))} has no spot elsewhere"
    elif trees == count.trees:
        who = f"{trees.bit_count()} trees have no spot elsewhere"
    else:
        who = f"{trees.bit_count()} trees must have their tents there"
    if tents:
        move = f"that fills {lines_name(band.unknown)}, so {verdict(board, tents)}"
    elif grass & (board.grid.beside(count.trees) | ~band.cells):
        move = _always_touched(board, grass)
    else:
        move = f"that leaves none for other trees, so {verdict(board, grass=grass)}"
    return _count_step(board, count, "tree-in-line", f"{takes}, and {who}", move, trees, pairs)


def reach_step(board: Board, count: Count) -> Step:
    takes, trees, pairs = _takes(board, count)
    needed = {1: "that tree is", 2: "both are"}.get(trees.bit_count(), "all of them are")
    them = "it" if len(count.band.lines) == 1 else "them"
    return _count_step(
        board,
        count,
        "trees-in-reach",
        f"{takes}, and only {counted(trees.bit_count(), 'tree')} can still supply {them}",
        f"{needed} needed there, so {verdict(board, count.tents, count.grass, count.band.lines)}",
        trees,
        pairs,
    )


def shared_tree_step(board: Board, fit: Fit) -> Step:
    (line,) = fit.lines
    need, needed = needs(board, line)
    trees = board.grid.cells(fit.shared)
    sharing = f"{len(trees)} pairs of its cells each share a tree"
    if len(trees) == 1:
        sharing = f"the two cells flanking the tree in {places_name(line, trees)} must share it"
    reason = f"{line_name(line)} needs {needed}, and just {need} can fit, as {sharing}"
    return _fit_step(board, fit, "shared-tree", "and the trees in it", reason)


def line_pair_step(board: Board, fit: Fit) -> Step:
    need, needed = needs(board, *fit.lines)
    reason = f"{lines_name(fit.lines)} need {needed}, and as a 2×2 block holds only one, "
    return _fit_step(board, fit, "line-pair", "together", f"{reason}just {need} can fit")


def group_step(board: Board, group: Group) -> Step:
    trees, spots, rivals, tents, grass = group
    cells = board.grid.cells
    first, *_, last = cells(trees)
    if trees.bit_count() == 2:
        name = f"the trees at {cell_name(first)} and {cell_name(last)}"
    else:
        name = f"the tree at {cell_name(first)} and {trees.bit_count() - 1} others near it"
    reason = f"{name} have {spots.bit_count()} spots in all"
    if rivals:
        reason += ", and two of them touch"
        others = "the third is" if spots.bit_count() == 3 else "the rest are"
        move = f"{others} needed, so {verdict(board, tents)}"
    elif tents:
        move = f"every one is needed, so {verdict(board, tents)}"
    else:
        where = cells_name(cells(grass))
        move = f"a tent in {where} would block two, so {that_is(grass)} grass"
    return told(
        board,
        "tree-group",
        f"at {name}",
        reason,
        move,
        tents=tents,
        grass=grass,
        evidence=trees | spots,
        pairs=board.pairs_near(trees),
    )


def _takes(board: Board, count: Count) -> tuple[str, Cells, list[tuple[Cell, Cell]]]:
    """What a band takes, in words, with the trees to count against it and the pairs relied on.

    With a tent in the band whose tree is not known, it is clearer to count all its tents and trees
    than only those to come.
    """
    grid, band = board.grid, count.band
    name, s = lines_name(band.lines), "s" * (len(band.lines) == 1)
    placed = board.tents & band.cells
    rivals = grid.beside(count.grass | board.open & band.cells) & board.puzzle.trees
    if not band.unknown and not placed & board.loose:
        needed = counted(band.need, "more tent" if placed else "tent")
        return f"{name} need{s} {needed}", count.trees, board.pairs_near(count.trees | rivals)
    pairs = board.pairs_near(count.trees | rivals | grid.beside(placed) & board.puzzle.trees)
    owners = grid.mask(tree for tree, tent in pairs if grid.bit(tent) & placed)
    tents = counted(band.need + placed.bit_count(), "tent")
    takes = f"{name} can hold at most {tents}" if band.unknown else f"{name} take{s} {tents} in all"
    return takes, count.trees | owners, pairs


def _count_step(
    board: Board,
    count: Count,
    technique: str,
    reason: str,
    move: str,
    trees: Cells,
    pairs: list[tuple[Cell, Cell]],
) -> Step:
    lines = count.band.lines
    return told(
        board,
        technique if len(lines) == 1 else "line-band",
        f"at {lines_name(lines)} and the trees that can use {'it' if len(lines) == 1 else 'them'}",
        reason,
        move,
        tents=count.tents,
        grass=count.grass,
        evidence=trees,
        lines=lines,
        pairs=pairs,
    )


def _fit_step(board: Board, fit: Fit, technique: str, look: str, reason: str) -> Step:
    grid, cells = board.grid, _cells_of(board, *fit.lines)
    if fit.tents:
        move = f"with no room to spare, {verdict(board, fit.tents, lines=fit.lines)}"
    else:
        move = _always_touched(board, fit.grass)
    return told(
        board,
        technique,
        f"at {lines_name(fit.lines)} {look}",
        reason,
        move,
        tents=fit.tents,
        grass=fit.grass,
        evidence=fit.shared | board.open & cells,
        lines=fit.lines,
        pairs=board.pairs_near(grid.beside(grid.beside(fit.shared) & cells) & board.puzzle.trees),
    )


def _always_touched(board: Board, grass: Cells) -> str:
    return f"every layout touches {cells_name(board.grid.cells(grass))}, so {that_is(grass)} grass"


def _cells_of(board: Board, *lines: Line) -> Cells:
    return sum(board.grid.lines[line] for line in lines)
