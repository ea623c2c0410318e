"""For each technique, a function that yields its findings on a reviewed board."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from tents.stopping import ShouldStop
from tents.techniques import basic, counting, groups, packing, single
from tents.techniques.board import Board
from tents.techniques.finding import Finding
from tents.techniques.whatif import shortest_what_if

Finder = Callable[[Board, ShouldStop], Iterator[Finding]]
_Counted = counting.Count | counting.Total | groups.Group | packing.Fit


def _uses_of(technique: str, *rules: single.Rule, every_cell: bool | None = None) -> Finder:
    def find(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
        for rule in rules:
            for _, source, cells in rule.uses(board):
                if every_cell in (None, cells == source & board.open):
                    marks = (cells, 0) if rule.places_tents else (0, cells)
                    yield Finding(technique, board.position, *marks)

    return find


def _counted(technique: str, find: Callable[[Board], Iterable[_Counted]]) -> Finder:
    return lambda board, _: (
        Finding(technique, board.position, it.tents, it.grass) for it in find(board)
    )


def no_tree(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    if grass := basic.beside_none(board, board.puzzle.trees):
        yield Finding("no-tree", board.position, grass=grass)


def zero_line(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    grass = 0
    for cells in basic.zero_lines(board).values():
        grass |= cells
    if grass:
        yield Finding("zero-line", board.position, grass=grass)


def routine_grass(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    grass = basic.beside_none(board, board.puzzle.trees) | basic.around_tents(board, board.tents)
    if grass := grass | board.open & (board.rows.full | board.columns.full):
        yield Finding("routine-grass", board.position, grass=grass)


def _bands(board: Board) -> Iterator[counting.Count]:
    for width in range(2, counting.WIDEST_BAND + 1):
        yield from counting.confined_trees(board, width)
        yield from counting.trees_in_reach(board, width)


def what_if(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    if found := shortest_what_if(board, should_stop):
        yield Finding("what-if", board.position, found.grass, found.tent, tuple(found.consequences))


around_tent = _uses_of("around-tent", single.AROUND_TENT)
full_line = _uses_of("full-line", *single.FULL_LINE)
last_cells = _uses_of("last-cells", *single.EXACT_FIT, every_cell=True)
only_spot = _uses_of("only-spot", single.ONLY_SPOT)
exact_fit = _uses_of("exact-fit", *single.EXACT_FIT, every_cell=False)
owned_tree = _uses_of("owned-tree", single.OWNED_TREE)
next_door = _uses_of("next-door", *single.NEXT_DOOR)
tree_corner = _uses_of("tree-corner", single.TREE_CORNER)
missing_number = _counted("missing-number", counting.totals)
tree_in_line = _counted("tree-in-line", lambda board: counting.confined_trees(board, 1))
trees_in_reach = _counted("trees-in-reach", lambda board: counting.trees_in_reach(board, 1))
shared_tree = _counted("shared-tree", packing.shared_trees)
tree_group = _counted("tree-group", groups.tree_groups)
line_pair = _counted("line-pair", packing.line_pairs)
line_band = _counted("line-band", _bands)
