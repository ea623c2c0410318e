"""How a draft appears in a list."""

from __future__ import annotations

from tents.grid import Cells, Grid
from tents.language import ngettext
from tents.puzzle import Position
from tents_web.model.solver.draft import Draft


def draft_title(draft: Draft) -> str:
    return ngettext(
        "{width}×{height}, {count} tree",
        "{width}×{height}, {count} trees",
        draft.position.trees.bit_count(),
        width=draft.grid.width,
        height=draft.grid.height,
    )


def draft_thumbnail(position: Position) -> str:
    """SVG with a dot for each tree and a triangle for each tent, one unit to a cell."""
    grid = position.grid
    layers = {
        "--patch": f"M0 0h{grid.width}v{grid.height}H0z",
        "--turf": _path(grid, position.grass | position.tents, "h1v1h-1z"),
        "--leaf": _path(grid, position.trees, "m.5 0a.5.5 0 1 0 .01 0z"),
        "--tent": _path(grid, position.tents, "m.5 0l.5 1h-1z"),
    }
    paths = "".join(f'<path fill="var({fill})" d="{it}"/>' for fill, it in layers.items() if it)
    return f'<svg viewBox="0 0 {grid.width} {grid.height}" aria-hidden="true">{paths}</svg>'


def _path(grid: Grid, cells: Cells, shape: str) -> str:
    return "".join(f"M{column} {row}{shape}" for row, column in grid.cells(cells))
