"""What each input does to the marks. A drag's preview and its move come from the same function."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from tents.grid import Cell, Cells, Line
from tents_web.model.gestures import Drag, Tap
from tents_web.model.marking.history import History
from tents_web.model.marking.marks import Marks
from tents_web.model.settings import Settings

Mark = Literal["empty", "tent", "grass"]

_TENT_FIRST: dict[Mark, Mark] = {"empty": "tent", "tent": "grass", "grass": "empty"}
_GRASS_FIRST: dict[Mark, Mark] = {"empty": "grass", "grass": "tent", "tent": "empty"}


def tapped(history: History, settings: Settings, tap: Tap) -> Marks:
    bit, marks = history.puzzle.grid.bit(tap.cell), history.marks
    mark: Mark = "tent" if marks.tents & bit else "grass" if marks.grass & bit else "empty"
    if settings.grass_only and mark == "tent" and not tap.secondary:
        return marks
    if tap.secondary or settings.grass_only:
        return marked(history, settings, tap.cell, "empty" if mark == "grass" else "grass")
    order = _GRASS_FIRST if settings.grass_first else _TENT_FIRST
    return marked(history, settings, tap.cell, order[mark])


def marked(history: History, settings: Settings, cell: Cell, mark: Mark) -> Marks:
    position = history.position
    grid = position.grid
    bit = grid.bit(cell) & ~position.trees
    if mark == "tent":
        halo = grid.around(bit) & position.open if settings.auto_grass else 0
        return history.marks.following(position.marked(tents=bit, grass=halo))
    if settings.auto_grass and position.tents & bit:
        # Tapping through a tent on the way to grass must not leave its halo behind.
        position = position.marked(empty=halo_of(history, bit))
    return history.marks.following(
        position.marked(grass=bit) if mark == "grass" else position.marked(empty=bit)
    )


def dragged(history: History, settings: Settings, drag: Drag) -> Marks:
    position = history.position
    grid = position.grid
    start, end, crossed = grid.bit(drag.path[0]), grid.bit(drag.path[-1]), grid.mask(drag.path)
    if start & position.grass:
        return history.marks._replace(grass=position.grass & ~crossed)
    stayed_close = not crossed & ~(start | grid.around(start))
    if start & position.trees and stayed_close and not drag.secondary:
        if end == start:
            return history.marks
        if end & grid.beside(start) & ~position.trees:
            return linked(history, settings, drag.path[0], drag.path[-1])
    return grassed(history, crossed)


def linked(history: History, settings: Settings, tree: Cell, tent: Cell) -> Marks:
    """A tent pitched for this tree. Linking a linked pair again unties it."""
    marks = marked(history, settings, tent, "tent")
    others = frozenset(link for link in marks.links if link[0] != tree and link[1] != tent)
    return marks._replace(links=others if (tree, tent) in marks.links else others | {(tree, tent)})


def grassed(history: History, cells: Cells) -> Marks:
    """Grass on whichever of these cells are open."""
    return history.marks._replace(grass=history.marks.grass | cells & history.position.open)


def finished_lines(history: History, lines: Iterable[Line]) -> Marks:
    """Grass on the rest of each of these lines that has all its tents."""
    puzzle, rest = history.puzzle, 0
    for line in lines:
        cells = puzzle.grid.lines[line]
        if (history.marks.tents & cells).bit_count() == puzzle.number(line):
            rest |= cells
    return grassed(history, rest)


def halo_of(history: History, tent: Cells) -> Cells:
    """The grass that went down with some tent, and that only this one still accounts for."""
    around, (tents, grass, *_) = history.puzzle.grid.around, history.marks
    undated, halo = grass & around(tent) & ~around(tents ^ tent), 0
    for change in history.backwards():
        if not undated:
            break
        halo |= undated & change.grass & around(change.tents)
        undated &= ~change.grass
    return halo
