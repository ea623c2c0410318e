"""The counting deductions as findings."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from tents.grid import Cells, Line
from tents.stopping import ShouldStop
from tents.techniques import counting, packing
from tents.techniques.board import Board
from tents.techniques.counting import Count
from tents.techniques.finders.basic import gaps
from tents.techniques.finding import Area, Finding, Outcome
from tents.techniques.groups import tree_groups
from tents.techniques.packing import Fit


def missing_number(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    for numbers, tents, grass in counting.totals(board):
        axis = tuple(line for line in board.grid.lines if line.axis == min(numbers).axis)
        unnumbered = board.grid.mask_of_lines(it for it in axis if board.puzzle.number(it) is None)
        cells, held = board.grid.mask_of_lines(numbers), sum(numbers.values())
        is_full = held == (board.tents & cells).bit_count()
        yield Finding(
            "missing-number",
            board.position,
            tents,
            grass,
            subject=tuple(numbers),
            evidence=unnumbered & board.tents | cells & board.open,
            lines=axis,
            areas=() if is_full else gaps(board, *numbers),
            tent_count=held,
            counts="all",
            outcome="fits" if tents else "full" if is_full else "touched",
        )


def tree_in_line(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    return _confined(board, "tree-in-line", 1)


def trees_in_reach(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    return _in_reach(board, "trees-in-reach", 1)


def line_band(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    for width in range(2, counting.WIDEST_BAND + 1):
        yield from _confined(board, "line-band", width)
        yield from _in_reach(board, "line-band", width)


def shared_tree(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    return (_packed(board, "shared-tree", fit) for fit in packing.shared_trees(board))


def line_pair(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    return (_packed(board, "line-pair", fit) for fit in packing.line_pairs(board))


def tree_group(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    for trees, spots, rivals, tents, grass in tree_groups(board):
        areas = Area("trees", trees), Area("spots", spots)
        yield Finding(
            "tree-group",
            board.position,
            tents,
            grass,
            focus=trees & -trees,
            evidence=trees | spots,
            pairs=board.pairs_near(trees),
            areas=(*areas, Area("block", rivals, 1)) if rivals else areas,
            tent_count=trees.bit_count(),
        )


def _confined(board: Board, technique: str, width: int) -> Iterator[Finding]:
    for count in counting.confined_trees(board, width):
        band, trees, tents, grass = count
        is_touched = grass & (board.grid.beside(trees) | ~band.cells)
        outcome: Outcome = "fits" if tents else "touched" if is_touched else "unclaimed"
        yield _counted(board, technique, count, outcome)


def _in_reach(board: Board, technique: str, width: int) -> Iterator[Finding]:
    return (_counted(board, technique, it) for it in counting.trees_in_reach(board, width))


def _counted(board: Board, technique: str, count: Count, outcome: Outcome | None = None) -> Finding:
    """With a tent in the band whose tree is not known, it is clearer to count all its tents and
    trees than only those to come."""
    grid, (band, trees, tents, grass) = board.grid, count
    placed = board.tents & band.cells
    spots = grid.beside(trees) & (board.open | board.loose) & band.cells
    rivals = grid.beside(grass | board.open & band.cells) & board.puzzle.trees
    counts: Literal["needed", "all", "most"] = "needed"
    if band.unknown or placed & board.loose:
        counts = "most" if band.unknown else "all"
        pairs = board.pairs_near(trees | rivals | grid.beside(placed) & board.puzzle.trees)
        trees |= grid.mask(tree for tree, tent in pairs if grid.bit(tent) & placed)
    else:
        pairs = board.pairs_near(trees | rivals)
    return Finding(
        technique,
        board.position,
        tents,
        grass,
        subject=band.lines,
        evidence=trees,
        lines=band.lines,
        pairs=pairs,
        areas=(Area("trees", trees), *(gaps(board, *band.unknown) or [Area("spots", spots)])),
        tent_count=band.need + (0 if counts == "needed" else placed.bit_count()),
        counts=counts,
        outcome=outcome,
    )


def _packed(board: Board, technique: str, fit: Fit) -> Finding:
    grid, cells = board.grid, board.grid.mask_of_lines(fit.lines)
    areas = tuple(area for chain in fit.chains for area in _blocks(board, fit, chain))
    return Finding(
        technique,
        board.position,
        fit.tents,
        fit.grass,
        subject=fit.lines,
        evidence=fit.shared | board.open & cells,
        lines=fit.lines,
        pairs=board.pairs_near(grid.beside(grid.beside(fit.shared) & cells) & board.puzzle.trees),
        areas=areas,
        tent_count=sum(area.room or 0 for area in areas),
        outcome="fits" if fit.tents else "touched",
    )


def _blocks(board: Board, fit: Fit, chain: list[Cells]) -> list[Area]:
    """A chain cut into blocks of one tent each, with the slot that decides the move on its own.

    No one cut shows two such slots, so a chain that has two is left whole.
    """

    def decides(slot: Cells) -> bool:
        return bool(slot & fit.tents or packing.touching_all(board, slot) & fit.grass)

    if len(chain) % 2:
        deciding = [at for at in range(0, len(chain), 2) if decides(chain[at])]
        if len(deciding) > 1:
            return [Area("gap", _span(board, fit.lines, sum(chain)), (len(chain) + 1) // 2)]
        alone = deciding[0] if deciding else len(chain) - 1
        chain = [*chain[:alone], 0, *chain[alone:]]
    pairs = zip(chain[::2], chain[1::2], strict=True)
    return [Area("block", _span(board, fit.lines, one | other), 1) for one, other in pairs]


def _span(board: Board, lines: tuple[Line, ...], cells: Cells) -> Cells:
    """The stretch of these lines from the first of these cells to the last."""
    grid = board.grid
    crossing, index = (grid.columns, 1) if lines[0].axis == "row" else (grid.rows, 0)
    along = [cell[index] for cell in grid.cells(cells)]
    return board.grid.mask_of_lines(lines) & sum(crossing[min(along) : max(along) + 1])
