"""What the player has put on a board, and how a change to it is written in a save."""

from __future__ import annotations

from typing import NamedTuple

from tents.grid import Cell, Cells, Grid
from tents.puzzle import Position, Puzzle
from tents_web.model.scene import Link


class Marks(NamedTuple):
    tents: Cells = 0
    grass: Cells = 0
    links: frozenset[Link] = frozenset()

    def __xor__(self, other: Marks) -> Marks:
        """The difference. Applied to either side it gives the other, so it both does and undoes."""
        return Marks(self.tents ^ other.tents, self.grass ^ other.grass, self.links ^ other.links)

    def on(self, puzzle: Puzzle) -> Position:
        return Position(puzzle, self.tents, self.grass)

    def following(self, position: Position) -> Marks:
        """The marks of a later position, with the links whose tents still stand."""
        bit, tents = position.grid.bit, position.tents
        links = self.links
        if self.tents & ~tents:
            links = frozenset(link for link in links if bit(link[1]) & tents)
        return Marks(tents, position.grass, links)

    def fits(self, puzzle: Puzzle) -> bool:
        """Whether play could have led to these marks."""
        grid, trees = puzzle.grid, puzzle.trees
        return not (self.tents & self.grass or (self.tents | self.grass) & trees) and all(
            grid.bit(tree) & trees and grid.beside(grid.bit(tree)) & grid.bit(tent) & self.tents
            for tree, tent in self.links
        )


def write_change(grid: Grid, change: Marks) -> str:
    """Such as `t12 g13 l6-12`: a tent, grass and a link, at cells numbered in reading order."""

    def number(cell: Cell) -> int:
        return cell[0] * grid.width + cell[1]

    return " ".join(
        [f"t{number(cell)}" for cell in grid.cells(change.tents)]
        + [f"g{number(cell)}" for cell in grid.cells(change.grass)]
        + [f"l{number(tree)}-{number(tent)}" for tree, tent in sorted(change.links)]
    )


def read_change(grid: Grid, text: str) -> Marks:
    def cell(number: str) -> Cell:
        if (found := divmod(int(number), grid.width)) not in grid:
            raise ValueError("a cell off the board")
        return found

    cells, links = {"t": 0, "g": 0}, set()
    for word in text.split(" "):
        if word[0] == "l":
            tree, tent = word[1:].split("-")
            links.add((cell(tree), cell(tent)))
        else:
            cells[word[0]] |= grid.bit(cell(word[1:]))
    return Marks(cells["t"], cells["g"], frozenset(links))
