"""What a screen reader says of cells and numbers."""

from __future__ import annotations

from tents.grid import Cell, Cells, Line
from tents.puzzle import Position
from tents.wording.names import cell_name, counted, line_name
from tents_web.model.scene import NumberState, Scene

_SIDES = {(-1, 0): "above", (1, 0): "below", (0, -1): "on the left", (0, 1): "on the right"}
_STATES = {"satisfied": ", satisfied", "faulty": ", fault"}


def cell_label(scene: Scene, cell: Cell) -> str:
    position = scene.position
    bit = position.grid.bit(cell)
    words = [next((name for name, cells in _contents(scene) if cells & bit), "empty")]
    for link in scene.links:
        if cell in link:
            other, noun = (link[1], "tent") if cell == link[0] else (link[0], "tree")
            words.append(f"linked to the {noun} {_SIDES[other[0] - cell[0], other[1] - cell[1]]}")
            words += ["wrong link"] * (link in scene.crossed_links)
    words += (name for name, cells in _remarks(scene) if cells & bit)
    return f"{cell_name(cell).capitalize()}: {', '.join(words)}"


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
    changed = new.position.grid.mask(cell for link in links for cell in link)
    for (_, before), (_, after) in zip(
        _contents(old) + _remarks(old), _contents(new) + _remarks(new), strict=True
    ):
        changed |= before ^ after
    return changed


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


def _contents(scene: Scene) -> tuple[tuple[str, Cells], ...]:
    puzzle, tents, grass = scene.position
    return ("tree", puzzle.trees), ("sprig", scene.sprigs), ("tent", tents), ("grass", grass)


def _remarks(scene: Scene) -> tuple[tuple[str, Cells], ...]:
    return (
        ("fault", scene.alarms.cells),
        ("mistake", scene.crosses),
        ("supposed tent", scene.pointing.ghost_tents),
        ("supposed grass", scene.pointing.ghost_grass),
        ("outlined", scene.pointing.changed),
        ("evidence", scene.pointing.evidence),
    )
