"""A small picture of a step, as SVG: a close-up of the cells that matter, the rest faded."""

from __future__ import annotations

from tents.grid import Cells
from tents.puzzle import Position
from tents.step import Step
from tents_web.model.art import PAPER, UNIT, svg
from tents_web.model.learn.diagram import frames
from tents_web.model.overlay import overlay
from tents_web.model.scene import Scene

SMALLEST_SIDE = 3
GUTTER = 80
RIM = 12


def thumbnail(position: Position, step: Step) -> str:
    # A what-if is pictured at its contradiction, and any other step once it is made.
    scene = frames(position, step)[-2 if step.replay else -1].scene
    grid, pointing = position.grid, scene.pointing
    numbers = [line for line in pointing.lines if position.puzzle.number(line) is None]
    numbers = numbers or list(pointing.lines)
    scene = scene._replace(pointing=pointing._replace(lines=tuple(numbers)))
    focus = pointing.evidence | pointing.changed | pointing.ghost_tents | pointing.ghost_grass
    for line in numbers:
        focus |= grid.lines[line]
    if not pointing.evidence and not numbers:
        focus |= position.trees
    rows, columns = zip(*grid.cells(focus), strict=True)
    side = max(SMALLEST_SIDE, max(rows) + 1 - min(rows), max(columns) + 1 - min(columns))
    top, left = _start(rows, side, grid.height), _start(columns, side, grid.width)
    shown = grid.mask((top + down, left + across) for down in range(side) for across in range(side))

    labels = ""
    for line in numbers:
        along, beside = (line.at + 0.5) * UNIT, -GUTTER / 2 - 4
        x, y = (left * UNIT + beside, along) if line.axis == "row" else (along, top * UNIT + beside)
        number = position.puzzle.number(line)
        labels += f'<text x="{x}" y="{y}" dy=".35em">{"?" if number is None else number}</text>'
    gutter = GUTTER if numbers else 0
    has_rows = any(line.axis == "row" for line in numbers)
    has_columns = any(line.axis == "column" for line in numbers)
    x = left * UNIT - RIM - (gutter if has_rows else gutter / 2)
    y = top * UNIT - RIM - (gutter if has_columns else gutter / 2)
    length = side * UNIT + 2 * RIM + gutter
    return (
        f'<svg class="thumbnail" viewBox="{x} {y} {length} {length}" aria-hidden="true">'
        f'<g opacity=".35">{_cells(scene, shown & ~focus)}</g>{_cells(scene, shown & focus)}'
        f"{svg(overlay(scene, None))}{labels}</svg>"
    )


def _start(wanted: tuple[int, ...], side: int, limit: int) -> int:
    """Where a window of this side starts, if it is centred on these lines and on the board."""
    return max(0, min((min(wanted) + max(wanted) + 1 - side) // 2, limit - side))


def _cells(scene: Scene, shown: Cells) -> str:
    position, pointing = scene.position, scene.pointing
    position = position.marked(pointing.ghost_tents, pointing.ghost_grass)
    layers = (
        (svg(PAPER.patch), position.open),
        (svg(PAPER.turf + PAPER.grass), position.grass),
        (svg(PAPER.turf) + _picture("tree"), position.trees),
        (svg(PAPER.turf) + _picture("tent"), position.tents),
    )
    return "".join(
        f'<g transform="translate({column * UNIT} {row * UNIT})">{picture}</g>'
        for picture, cells in layers
        for row, column in position.grid.cells(cells & shown)
    )


def _picture(name: str) -> str:
    return f'<use href="#art-{name}" width="{UNIT}" height="{UNIT}"/>'
