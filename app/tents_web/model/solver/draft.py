"""A puzzle as it is being entered: the board, and the exact text of each number field."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tents.formats.limits import whole_number
from tents.formats.puzzlink import to_code
from tents.grid import Cell, Cells, Grid, Line, grid_of
from tents.language import _
from tents.puzzle import Position, Puzzle, PuzzleError
from tents_web.model.marking.moves import Mark

Brush = Mark | Literal["tree"]


class Draft(NamedTuple):
    position: Position
    """A line whose text is a typo has no number here."""
    texts: tuple[str, ...]
    """What is typed for the rows, then the columns."""

    @property
    def grid(self) -> Grid:
        return self.position.grid

    @property
    def is_empty(self) -> bool:
        return self.position.open == self.grid.all and not any(self.texts)

    @property
    def by_line(self) -> dict[Line, str]:
        return dict(zip(self.grid.lines, self.texts, strict=True))

    def typos(self) -> dict[Line, str]:
        """Each line whose text is not a number, with a sentence that says so."""
        found = {}
        for line, text in self.by_line.items():
            if number_or_none(text) is None:
                try:
                    _number_in(text, line_label(line))
                except PuzzleError as error:
                    found[line] = str(error)
        return found

    def typed(self, changes: dict[Line, str]) -> Draft:
        puzzle, tents, grass = self.position
        texts = tuple((self.by_line | changes).values())
        return assembled(self.grid, texts, puzzle.trees, tents, grass)

    def painted(self, cells: Sequence[Cell], brush: Brush) -> Draft:
        """The brush on these cells, or off them if the first has it already.

        A stroke passes over what is there already, and a mark never replaces a tree.
        """
        puzzle, tents, grass = self.position
        layers = {"tree": puzzle.trees, "tent": tents, "grass": grass, "empty": 0}
        stroke = self.grid.mask(cells)
        if layers[brush] & self.grid.bit(cells[0]):
            layers[brush] &= ~stroke
        else:
            if len(cells) > 1:
                stroke &= self.position.open
            elif brush in ("tent", "grass"):
                stroke &= ~puzzle.trees
            layers = {name: layer & ~stroke for name, layer in layers.items()}
            layers[brush] |= stroke
        puzzle = puzzle._replace(trees=layers["tree"])
        return self._replace(position=Position(puzzle, layers["tent"], layers["grass"]))

    def unmarked(self, cells: Cells) -> Draft:
        return self._replace(position=self.position.marked(empty=cells))

    def corrected(self, puzzle: Puzzle) -> Draft:
        """With these trees and numbers, and the marks that no tree has landed on."""
        return draft_of(self.position.marked(empty=puzzle.trees)._replace(puzzle=puzzle))

    def resized(self, grid: Grid) -> Draft:
        """On another grid, with all that fits."""
        puzzle, tents, grass = self.position
        layers = (
            grid.mask(cell for cell in self.grid.cells(layer) if cell in grid)
            for layer in (puzzle.trees, tents, grass)
        )
        texts = self.by_line
        return assembled(grid, tuple(texts.get(line, "") for line in grid.lines), *layers)


def assembled(
    grid: Grid, texts: tuple[str, ...], trees: Cells = 0, tents: Cells = 0, grass: Cells = 0
) -> Draft:
    numbers = tuple(map(number_or_none, texts))
    puzzle = Puzzle(grid, trees, numbers[: grid.height], numbers[grid.height :])
    return Draft(Position(puzzle, tents, grass), texts)


def blank(width: int = 8, height: int = 8) -> Draft:
    return assembled(grid_of(width, height), ("",) * (width + height))


def draft_of(position: Position) -> Draft:
    numbers = position.puzzle.rows + position.puzzle.columns
    return Draft(position, tuple("" if number is None else str(number) for number in numbers))


def position_key(position: Position) -> str:
    """A text that only this position has."""
    return f"{to_code(position.puzzle)} {position.tents:x} {position.grass:x}"


def line_label(line: Line) -> str:
    """The name of a line's number field."""
    if line.axis == "row":
        return _("Row {row}", row=line.at + 1)
    return _("Column {column}", column=line.at + 1)


def _number_in(text: str, name: str = "") -> int | None:
    """The number typed in a field, which is missing if that is blank or a question mark."""
    text = text.strip()
    return None if text in ("", "?") else whole_number(text, name)


@lru_cache(maxsize=128)
def number_or_none(text: str) -> int | None:
    try:
        return _number_in(text)
    except PuzzleError:
        return None
