"""Exact fits that know more than one line's gaps: cells that share a tree, and pairs of lines.

Both find chains of slots in which a slot holds at most one tent and neighbouring slots cannot both
have one. A chain of L slots fits ⌈L/2⌉ tents, just as a gap of L cells does.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tents.grid import Cells, Line, each
from tents.techniques.board import Board
from tents.techniques.counting import Band, bands

_Chain = list[Cells]


class Fit(NamedTuple):
    """Lines with room for exactly the tents they need, and what follows."""

    lines: tuple[Line, ...]
    shared: Cells
    """The trees that two cells of the line both depend on."""
    chains: list[_Chain]
    tents: Cells
    grass: Cells


def shared_trees(board: Board) -> Iterator[Fit]:
    """Two cells of a line with no tree but the one between them hold one tent at most."""
    grid = board.grid
    one_tree = board.open & ~grid.beside_two(board.waiting)
    for band in _numbered(board, 1):
        along = board.lines(band.lines[0].axis).along
        shared = band.cells & board.waiting & one_tree << along & one_tree >> along
        if shared:
            slots = [cell & board.open for cell in each(band.cells ^ shared)]
            yield from _exact_fit(board, band, slots, shared)


def line_pairs(board: Board) -> Iterator[Fit]:
    """Any 2×2 block holds one tent at most, so two lines have no more room than one."""
    for band in _numbered(board, 2):
        first, second = (each(board.grid.lines[line]) for line in band.lines)
        slots = [(one | other) & board.open for one, other in zip(first, second, strict=True)]
        yield from _exact_fit(board, band, slots)


def touching_all(board: Board, cells: Cells) -> Cells:
    """The open cells that touch every one of these."""
    touching = board.open
    for cell in each(cells):
        touching &= board.grid.around(cell)
    return touching


def _numbered(board: Board, width: int) -> Iterator[Band]:
    return (band for band in bands(board, width) if not band.unknown)


def _exact_fit(board: Board, band: Band, slots: list[Cells], shared: Cells = 0) -> Iterator[Fit]:
    chains = list(_chains(slots))
    blocks = [block for chain in chains for block in _blocks(chain)]
    if len(blocks) != band.need:
        return
    if tents := sum(block for block in blocks if block.bit_count() == 1):
        yield Fit(band.lines, shared, chains, tents, 0)
        return
    grass = 0
    for block in blocks:
        grass |= touching_all(board, block)
    if grass:
        yield Fit(band.lines, shared, chains, 0, grass)


def _chains(slots: list[Cells]) -> Iterator[_Chain]:
    chain: _Chain = []
    for slot in [*slots, 0]:
        if slot:
            chain.append(slot)
        elif chain:
            yield chain
            chain = []


def _blocks(chain: _Chain) -> list[Cells]:
    """The sets of cells that each hold exactly one tent when the chain is full."""
    if len(chain) % 2:
        return chain[::2]
    return [one | other for one, other in zip(chain[::2], chain[1::2], strict=True)]
