"""What a screen reader says of cells and numbers."""

from __future__ import annotations

from functools import reduce
from itertools import chain, compress
from operator import or_, xor

from tents.grid import Cell, Cells, Line
from tents.puzzle import Position
from tents.wording.names import cell_name, counted, line_name
from tents_web.model.scene import NumberState, Scene

_SIDES = {(-1, 0): "above", (1, 0): "below", (0, -1): "on the left", (0, 1): "on the right"}
_STATES = {"satisfied": ", satisfied", "faulty": ", fault"}


def cell_label(scene: Scene, cell: Cell) -> str:
    bit, qualities = scene.position.grid.bit(cell), _qualities(scene)
    content, *remarks = compress(qualities, map(bit.__and__, qualities.values()))
    words = [content]
    for link in scene.links:
        if cell in link:
            other, noun = (link[1], "tent") if cell == link[0] else (link[0], "tree")
            words.append(f"linked to the {noun} {_SIDES[other[0] - cell[0], other[1] - cell[1]]}")
            words += ["wrong link"] * (link in scene.crossed_links)
    return f"{cell_name(cell).capitalize()}: {', '.join(words + remarks)}"


def plain_labels(scene: Scene) -> list[list[str]]:
    """The labels of the bare puzzle, row by row: a quick way to begin a whole grid."""
    grid, trees = scene.position.grid, set(scene.position.grid.cells(scene.position.trees))
    return [
        [
            f"Row {row + 1}, column {column + 1}: {'tree' if (row, column) in trees else 'empty'}"
            for column in range(grid.width)
        ]
        for row in range(grid.height)
    ]


def relabelled(old: Scene, new: Scene) -> Cells:
    """The cells whose labels may differ between two scenes on one grid."""
    links = (old.links ^ new.links) | (old.crossed_links ^ new.crossed_links)
    changes = map(xor, _qualities(old).values(), _qualities(new).values())
    return reduce(or_, changes, new.position.grid.mask(chain(*links)))


def change_label(before: Position, scene: Scene) -> str:
    """A move in a few words."""
    after = scene.position
    changed = before.tents ^ after.tents | before.grass ^ after.grass
    if changed.bit_count() == 1:
        return cell_label(scene, after.grid.cell(changed))
    amounts = (
        (changed & after.tents, "tent", "pitched"),
        (changed & after.grass, "cell", "grassed"),
        (changed & after.open, "cell", "cleared"),
    )
    said = (f"{counted(it.bit_count(), noun)} {verb}" for it, noun, verb in amounts if it)
    return ", ".join(said) or "Link changed"


def number_label(line: Line, number: int | None, state: NumberState) -> str:
    wanted = "no number" if number is None else counted(number, "tent")
    return f"{line_name(line).capitalize()}: {wanted}{_STATES.get(state, '')}"


def _qualities(scene: Scene) -> dict[str, Cells]:
    """The cells that each word is true of. Every cell has just one of the first five."""
    (puzzle, tents, grass), highlights = scene.position, scene.highlights
    return {
        "tree": puzzle.trees,
        "sprig": scene.sprigs,
        "tent": tents,
        "grass": grass & ~scene.sprigs,
        "empty": scene.position.open & ~scene.sprigs,
        "fault": scene.faults.cells,
        "mistake": scene.crosses,
        "supposed tent": highlights.ghost_tents,
        "supposed grass": highlights.ghost_grass,
        "outlined": highlights.changed,
        "evidence": highlights.evidence,
    }
