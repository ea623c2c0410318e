"""The plain-text form: its symbols, and how it is written. `typed` reads it."""

from tents.grid import Cells
from tents.puzzle import Position

TREE, TENT, GRASS, EMPTY, MISSING = "TA~.?"


def to_text(position: Position) -> str:
    puzzle, grid = position.puzzle, position.grid
    rows, columns = (
        [MISSING if number is None else str(number) for number in numbers]
        for numbers in (puzzle.rows, puzzle.columns)
    )
    margin, width = max(map(len, rows)), max(map(len, columns))

    def line(number: str, symbols: list[str]) -> str:
        return " ".join([number.rjust(margin), *(symbol.rjust(width) for symbol in symbols)])

    lines = [line("", columns)]
    for at, number in enumerate(rows):
        start = at * grid.stride
        trees, tents, grass = (
            (cells & grid.rows[at]) >> start
            for cells in (puzzle.trees, position.tents, position.grass)
        )
        lines.append(
            line(number, [_symbol(1 << n, trees, tents, grass) for n in range(grid.width)])
        )
    return "\n".join(lines)


def _symbol(cell: Cells, trees: Cells, tents: Cells, grass: Cells) -> str:
    return TREE if cell & trees else TENT if cell & tents else GRASS if cell & grass else EMPTY
