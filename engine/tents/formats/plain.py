"""The plain-text form: its symbols, and how it is written. `typed` reads it."""

from collections.abc import Callable

from tents.grid import Cells, each
from tents.puzzle import Position

TREE = "T"
TENT = "A"
GRASS = "~"
EMPTY = "."
MISSING = "?"


def to_text(position: Position, paint: Callable[[str, Cells], str] | None = None) -> str:
    """The board with its numbers. `paint` may dress each cell's symbol, in colour for one."""
    puzzle, tents, grass = position
    rows, columns = (
        [MISSING if number is None else str(number) for number in numbers]
        for numbers in (puzzle.rows, puzzle.columns)
    )
    margin, width = max(map(len, rows)), max(map(len, columns))
    trees = puzzle.trees

    def drawn(cell: Cells) -> str:
        symbol = (
            TREE if cell & trees else TENT if cell & tents else GRASS if cell & grass else EMPTY
        )
        return " " * width + (paint(symbol, cell) if paint else symbol)

    lines = [" " * margin + "".join(number.rjust(width + 1) for number in columns)]
    for number, cells in zip(rows, puzzle.grid.rows, strict=True):
        lines.append(number.rjust(margin) + "".join(map(drawn, each(cells))))
    return "\n".join(lines)
