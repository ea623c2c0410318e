"""New puzzles of any size and level. docs/puzzles.md describes the method."""

from __future__ import annotations

from math import ceil

from tents.formats.puzzlink import from_code
from tents.generator.climb import Climb
from tents.generator.dice import Dice
from tents.generator.levels import LEVELS, standard_of
from tents.grid import MAX_SIDE, ORIENTATIONS, Cells, Grid, grid_of
from tents.puzzle import Puzzle, PuzzleError
from tents.stopping import ShouldStop, never

__all__ = ["LEVELS", "MIN_SIDE", "generate"]

MIN_SIDE = 4

# Limits are counts, never times, so that a seed gives the same puzzle on every machine.
_CLIMBS = 500

# Too rare to come upon by chance. The tests go through every puzzle of these sizes to find them.
_EVERY_HARD_PUZZLE: dict[tuple[int, int], list[str]] = {(4, 4): [], (4, 5): ["4/5/111110201l1614"]}


def generate(
    width: int, height: int, level: str, seed: int | None = None, should_stop: ShouldStop = never
) -> Puzzle:
    """A puzzle of this level with exactly one solution. The same seed gives the same puzzle."""
    _check_request(width, height, level, seed)
    grid = grid_of(width, height)
    dice = Dice(seed)
    sides = min(width, height), max(width, height)
    if level == "hard" and sides in _EVERY_HARD_PUZZLE:
        return _one_of_the_few(grid, _EVERY_HARD_PUZZLE[sides], dice)
    for _ in range(_CLIMBS):
        unnumbered = _lines_to_hide(grid, dice) if level == "expert" else set()
        if puzzle := Climb(grid, standard_of(grid, level), unnumbered, dice, should_stop).summit():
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


def _one_of_the_few(grid: Grid, codes: list[str], dice: Dice) -> Puzzle:
    turned = (from_code(code).turned(way) for code in codes for way in ORIENTATIONS)
    for puzzle in dice.shuffled(turned):
        if puzzle.grid is grid:
            return puzzle
    raise PuzzleError(
        f"No {grid.width}×{grid.height} puzzle is Hard. Choose a bigger board or another level."
    )


def _lines_to_hide(grid: Grid, dice: Dice) -> set[Cells]:
    """A quarter of the rows and of the columns. Never just one, which subtraction gives away."""
    return {
        line
        for lines in (grid.rows, grid.columns)
        for line in dice.shuffled(lines)[: max(2, ceil(len(lines) / 4))]
    }
