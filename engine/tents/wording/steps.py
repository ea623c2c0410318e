"""What every kind of step shares: putting one together, and the phrases that recur."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tents.grid import Cell, Cells, Line
from tents.step import Step
from tents.techniques.board import Board
from tents.wording.names import cells_name, counted, places_name, sentence


def told(
    board: Board,
    technique: str,
    look: str,
    reason: str,
    move: str,
    *,
    tents: Cells = 0,
    grass: Cells = 0,
    evidence: Cells = 0,
    lines: Iterable[Line] = (),
    pairs: Iterable[tuple[Cell, Cell]] = (),
) -> Step:
    """A step from its clauses. A move that starts with "so" runs on; any other is a sentence."""
    cells = board.grid.cells
    because = sentence(reason)
    return Step(
        technique,
        frozenset(cells(tents)),
        frozenset(cells(grass)),
        look=f"Look {look}.",
        reason=because,
        text=f"{because[:-1]}, {move}."
        if move.startswith("so ")
        else f"{because} {sentence(move)}",
        evidence=frozenset(cells(evidence & ~(tents | grass))),
        lines=tuple(lines),
        pairs=tuple(pairs),
    )


def needs(board: Board, *lines: Line) -> tuple[int, str]:
    """How many tents these numbered lines still need, as a number and as "2 more tents"."""
    placed = sum((board.tents & board.grid.lines[line]).bit_count() for line in lines)
    need = sum(board.puzzle.number(line) or 0 for line in lines) - placed
    return need, counted(need, "more tent" if placed else "tent")


def verdict(board: Board, tents: Cells = 0, grass: Cells = 0, lines: Sequence[Line] = ()) -> str:
    """A move in words, such as "a tent goes in row 2, column 5".

    Within the one line that the step is about, it need only say how far along.
    """
    marked = tents | grass
    cells = board.grid.cells(marked)
    if grass:
        return f"{cells_name(cells)} {'is' if len(cells) == 1 else 'are'} grass"
    subject = "a tent goes" if len(cells) == 1 else "tents go"
    if len(lines) == 1 and not marked & ~board.grid.lines[lines[0]] and len(cells) <= 6:
        return f"{subject} in {places_name(lines[0], cells)}"
    return f"{subject} in {cells_name(cells)}"


def that_is(cells: Cells) -> str:
    return "that cell is" if cells.bit_count() == 1 else "those are"
