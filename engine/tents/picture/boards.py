"""Reading the board on a lattice, whose outline may be a line too wide or too narrow."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from tents.grid import grid_of
from tents.picture import SIDES, Doubt, Reading
from tents.picture.doubts import doubts_about
from tents.picture.lattice import Lattice
from tents.picture.looks import looks_of, with_art
from tents.picture.marks import marks_of
from tents.picture.numbers import Margins, Strip
from tents.picture.planes import Channels
from tents.picture.settling import Evidence
from tents.puzzle import Position, Puzzle


class Attempt(NamedTuple):
    reading: Reading
    is_solved: bool
    """Whether the puzzle has exactly one solution."""
    is_mended: bool
    is_plausible: bool
    """Whether the numbers and the trees are near enough to a puzzle's to be worth showing."""
    merit: float
    """About one point for each number read, less some for each doubt."""

    def doubting(self, doubt: Doubt) -> Attempt:
        return self._replace(reading=self.reading._replace(unsure=(doubt, *self.reading.unsure)))


class _Outline(NamedTuple):
    """The lattice's lines that bound the board."""

    left: int
    top: int
    right: int
    bottom: int


class BoardReader:
    def __init__(self, channels: Channels, lattice: Lattice, pause: Callable[[], None]) -> None:
        self._channels, self._lattice, self._pause = channels, lattice, pause
        self._margins = Margins(channels, lattice, pause)
        self._whole = _Outline(0, 0, lattice.width, lattice.height)

    def as_outlined(self) -> Attempt | None:
        """The board that fills the lattice. None if it shows no trees."""
        return self._read(self._whole)

    def attempts(self, may_resize: bool = True) -> Iterator[Attempt]:
        """Readings of the likeliest outlines. An outline needs numbers both ways."""
        whole = self._whole
        is_plain = self._is_board(whole) and not self._has_loose_end()
        if is_plain and (attempt := self._read(whole)):
            yield attempt
        if not may_resize:
            return
        outlines = [
            _Outline(*(line + move for line, move in zip(whole, moves, strict=True)))
            for moves in product((0, 1, -1), repeat=4)
        ]
        for outline in sorted(filter(self._is_board, outlines), key=self._score, reverse=True)[:4]:
            if not (is_plain and outline == whole) and (attempt := self._read(outline)):
                yield attempt

    def _strips(self, outline: _Outline) -> tuple[list[Strip], list[Strip]]:
        """The two strips that may number the rows, and the columns, with the better first."""
        left, top, right, bottom = outline
        strip = self._margins.strip
        return (
            sorted(
                (strip("left", left), strip("right", right)), key=lambda s: -s.score(top, bottom)
            ),
            sorted(
                (strip("top", top), strip("bottom", bottom)), key=lambda s: -s.score(left, right)
            ),
        )

    def _is_board(self, outline: _Outline) -> bool:
        left, top, right, bottom = outline
        if right - left not in SIDES or bottom - top not in SIDES:
            return False
        rows, columns = self._strips(outline)
        numbers = rows[0].between(top, bottom), columns[0].between(left, right)
        counts = [sum(n.sure and n.value is not None for n in side) for side in numbers]
        return sum(counts) >= max(3, (right - left + bottom - top) / 8)

    def _has_loose_end(self) -> bool:
        """Whether the numbers run on past the outline, or stop one short of it."""
        _, _, width, height = self._whole
        for (strip, _), length in zip(self._strips(self._whole), (height, width), strict=True):
            before, *inside, after = (n.value is not None for n in strip.between(-1, length + 1))
            if before or after or not any(inside) or (all(inside[1:-1]) and not all(inside)):
                return True
        return False

    def _score(self, outline: _Outline) -> float:
        left, top, right, bottom = outline
        rows, columns = self._strips(outline)
        moves = sum(a != b for a, b in zip(outline, self._whole, strict=True))
        score = -0.45 * moves
        for (first, second), span in ((rows, (top, bottom)), (columns, (left, right))):
            score += first.score(*span) + 0.5 * max(0, second.score(*span))
        return score

    def _read(self, outline: _Outline) -> Attempt | None:
        left, top, right, bottom = outline
        lattice, is_photo = self._lattice.part(*outline), self._channels.is_photo
        grid = grid_of(lattice.width, lattice.height)
        looks = looks_of(self._channels, lattice, grid)
        drawn = with_art(looks, is_photo)
        rows, columns = self._strips(outline)
        best = None
        # The other side may have the next board's numbers, or counts of the tents placed.
        for beside, above in product(_rivals(rows, top, bottom), _rivals(columns, left, right)):
            numbers = beside.between(top, bottom) + above.between(left, right)
            settled = Evidence(grid, numbers, drawn, self._pause).settle()
            if settled and settled.solution is not None:
                best = settled
                break
            best = best or settled
        if not best:
            return None
        marks = marks_of(best.puzzle, best.solution, looks, drawn, is_photo)
        position = Position(best.puzzle, marks.tents, marks.grass)
        reading = Reading(position, lattice.corners, tuple(doubts_about(best, marks)))
        merit = self._score(outline) - 0.5 * len(best.unsure_lines) - 2 * len(best.mended_lines)
        is_solved, is_mended = best.solution is not None, bool(best.mended_lines)
        is_plausible = is_solved or _nearly_adds_up(best.puzzle)
        return Attempt(reading, is_solved, is_mended, is_plausible, merit + 3 * is_solved)


def _nearly_adds_up(puzzle: Puzzle) -> bool:
    trees = puzzle.trees.bit_count()
    for numbers in (puzzle.rows, puzzle.columns):
        known = [number for number in numbers if number is not None]
        if len(known) < 2 or not 0.5 < sum(known) / len(known) * len(numbers) / trees < 1.8:
            return False
    return True


def _rivals(strips: list[Strip], start: int, end: int) -> list[Strip]:
    """The better strip, and the other too if it is nearly as good and says something else."""
    first, second = strips
    values = [[number.value for number in strip.between(start, end)] for strip in strips]
    is_rival = second.score(start, end) > 0.6 * abs(first.score(start, end))
    return strips if is_rival and values[0] != values[1] else [first]
