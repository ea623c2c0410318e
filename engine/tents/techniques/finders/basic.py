"""The Easy and Medium deductions as findings."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tents.grid import Cells, Line, each
from tents.stopping import ShouldStop
from tents.technique_table import ROUTINE
from tents.techniques import basic, single
from tents.techniques.board import Board
from tents.techniques.finding import Area, Finding
from tents.techniques.single import Rule, RuleUse

Finder = Callable[[Board, ShouldStop], Iterator[Finding]]


def no_tree(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    if grass := basic.beside_none(board, board.puzzle.trees):
        yield Finding("no-tree", board.position, grass=grass)


def zero_line(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    if board.open & (board.rows.full | board.columns.full) and (found := basic.zero_lines(board)):
        lines = tuple(found)
        grass = board.open & board.grid.mask_of_lines(lines)
        yield Finding("zero-line", board.position, grass=grass, subject=lines, lines=lines)


def routine_grass(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
    """All the grass beside no tree, around tents and in finished lines, as one finding."""
    grid, full = board.grid, board.open & (board.rows.full | board.columns.full)
    around = basic.around_tents(board, board.tents)
    if grass := basic.beside_none(board, board.puzzle.trees) | around | full:
        lines = tuple(
            line
            for line, cells in grid.lines.items()
            if cells & full & ~around & board.lines(line.axis).full
        )
        tents = grid.around(around) & board.tents
        yield Finding(ROUTINE, board.position, grass=grass, evidence=tents, lines=lines)


def _uses_of(technique: str, *rules: Rule) -> Finder:
    def find(board: Board, should_stop: ShouldStop) -> Iterator[Finding]:
        for rule in rules:
            for use in rule.uses(board):
                if _technique_of(board, use) == technique:
                    yield finding_of(board, use)

    return find


around_tent = _uses_of("around-tent", single.AROUND_TENT)
full_line = _uses_of("full-line", *single.FULL_LINE)
last_cells = _uses_of("last-cells", *single.EXACT_FIT)
only_spot = _uses_of("only-spot", single.ONLY_SPOT)
exact_fit = _uses_of("exact-fit", *single.EXACT_FIT)
owned_tree = _uses_of("owned-tree", single.OWNED_TREE)
next_door = _uses_of("next-door", *single.NEXT_DOOR)
tree_corner = _uses_of("tree-corner", single.TREE_CORNER)


def finding_of(board: Board, use: RuleUse) -> Finding:
    """One use of a rule, with its argument."""
    rule, source, cells = use
    grid = board.grid
    marks = (cells, 0) if rule.places_tents else (0, cells)
    start = _technique_of(board, use), board.position, *marks
    if rule is single.AROUND_TENT:
        return Finding(*start, focus=source, evidence=source)
    if rule is single.ONLY_SPOT:
        evidence = source | grid.beside(source) & board.tents
        return Finding(*start, focus=source, evidence=evidence, pairs=board.pairs_near(source))
    if rule is single.OWNED_TREE:
        owners = grid.beside(cells) & board.puzzle.trees
        pairs = board.pairs_near(owners)
        tent = grid.bit(dict(pairs)[grid.cell(source)])
        evidence = owners | tent | grid.beside(tent) & board.puzzle.trees
        return Finding(*start, focus=tent, evidence=evidence, pairs=pairs)
    if rule is single.TREE_CORNER:
        spots = grid.beside(source) & (board.open | board.loose)
        pairs = board.pairs_near(source)
        return Finding(*start, focus=source, evidence=source | spots, pairs=pairs)
    line = use.line(board)
    placed = source & board.tents
    if rule in single.FULL_LINE:
        return Finding(*start, subject=(line,), lines=(line,), evidence=placed)
    open, need = source & board.open, (board.puzzle.number(line) or 0) - placed.bit_count()
    # One tent touches the next line from any of its spots, so there is no room to count.
    is_one_tent = need == 1 and not rule.places_tents
    return Finding(
        *start,
        subject=(line,),
        lines=(line,),
        evidence=open,
        areas=(Area("spots", open),) if is_one_tent else gaps(board, line),
        tent_count=need,
        implied_grass=open & grid.beside(marks[0]),
    )


def gaps(board: Board, *lines: Line) -> tuple[Area, ...]:
    """Each run of open cells in these lines, with its room."""
    found = []
    for line in lines:
        along, open = board.lines(line.axis).along, board.open & board.grid.lines[line]
        for cell in each(open & ~(open << along)):
            gap: Cells = 0
            while cell & open:
                gap, cell = gap | cell, cell << along
            found.append(Area("gap", gap, (gap.bit_count() + 1) // 2))
    return tuple(found)


def _technique_of(board: Board, use: RuleUse) -> str:
    """A line that takes a tent on every open cell is easier to see than one packed gap by gap."""
    if use.rule.name == "exact-fit" and use.cells == use.source & board.open:
        return "last-cells"
    return use.rule.name
