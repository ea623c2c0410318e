"""New puzzles of any size and level. docs/puzzles.md describes the method."""

from __future__ import annotations

from math import ceil

from tents.generator.camp import Camp
from tents.generator.dice import Dice
from tents.generator.levels import LEVELS, Standard, standard_of
from tents.grid import MAX_SIDE, Cells, Grid, grid_of
from tents.puzzle import Position, Puzzle, PuzzleError
from tents.stopping import ShouldStop, Stopped, never
from tents.techniques import Board, advance, grade

__all__ = ["LEVELS", "MIN_SIDE", "generate"]

MIN_SIDE = 4

# Limits are counts, never times, so that a seed gives the same puzzle on every machine.
_ATTEMPTS = 200_000
_REWORKS = 200

# What-ifs are slow to grade, and tiring to hunt for, on a board that is still wide open; on one
# that is nearly full, too few are needed. In between, in open cells for each what-if wanted:
_FEWEST_OPEN, _MOST_OPEN, _LEEWAY = 8, 12, 60


def generate(
    width: int, height: int, level: str, seed: int | None = None, should_stop: ShouldStop = never
) -> Puzzle:
    """A puzzle of this level with exactly one solution. The same seed gives the same puzzle."""
    _check_request(width, height, level, seed)
    grid = grid_of(width, height)
    standard = standard_of(grid, level)
    dice = Dice(seed)
    for _ in range(_ATTEMPTS):
        unnumbered = _lines_to_hide(grid, dice) if level == "expert" else set()
        puzzle = _candidate(grid, unnumbered, standard, dice, should_stop)
        if puzzle and not standard.shortfall(grade(puzzle, should_stop)):
            return puzzle
    raise PuzzleError(f"No {level.title()} {width}×{height} puzzle was found. Try another size.")


def _check_request(width: int, height: int, level: str, seed: int | None) -> None:
    for name, side in (("width", width), ("height", height)):
        if not isinstance(side, int) or not MIN_SIDE <= side <= MAX_SIDE:
            raise PuzzleError(
                f"The {name} must be a whole number from {MIN_SIDE} to {MAX_SIDE}, not {side!r}."
            )
    if level not in LEVELS:
        choices = f"{', '.join(LEVELS[:-1])} or {LEVELS[-1]}"
        raise PuzzleError(f"The level must be {choices}, not {level!r}.")
    if not isinstance(seed, int | None):
        raise PuzzleError(f"The seed must be a whole number, not {seed!r}.")
    # The tests go through every 4×4 puzzle to show this.
    if (width, height, level) == (4, 4, "hard"):
        raise PuzzleError("No 4×4 puzzle is Hard. Choose a bigger board or another level.")


def _lines_to_hide(grid: Grid, dice: Dice) -> set[Cells]:
    """A quarter of the rows and of the columns. Never just one, which subtraction gives away."""
    return {
        line
        for lines in (grid.rows, grid.columns)
        for line in dice.shuffled(lines)[: max(2, ceil(len(lines) / 4))]
    }


def _candidate(
    grid: Grid, unnumbered: set[Cells], standard: Standard, dice: Dice, should_stop: ShouldStop
) -> Puzzle | None:
    """A puzzle that the standard's techniques finish, unless it turns out plainly too easy.

    Starting afresh until that happens would take for ever on a big board. So the tents that the
    techniques find stay where they are, and only those in the part left open are scattered again.
    """
    what_ifs = standard.techniques == "hard"
    camp = Camp(grid)
    for _ in range(_REWORKS):
        if should_stop():
            raise Stopped
        camp = camp.filled(dice)
        puzzle = camp.puzzle(unnumbered)
        board = Board(Position(puzzle))
        advance(board, "medium" if what_ifs else standard.techniques)
        if what_ifs:
            left = board.open.bit_count()
            if left <= _FEWEST_OPEN * (standard.uses - 1):
                return None
            if left <= _MOST_OPEN * standard.uses + _LEEWAY:
                advance(board, "hard", should_stop)
        if not board.open:
            return puzzle
        camp = camp.cleared(board.open)
    return None
