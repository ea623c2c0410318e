"""The bank's guarantee: every puzzle is of its size and level, unique, and unlike the others."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tents.bank import PER_LEVEL, SHELVES, Bank, Shelf
from tents.formats.puzzlink import from_code, to_code
from tents.generator.levels import standard_of
from tents.grid import ORIENTATIONS
from tents.puzzle import Position, Puzzle, PuzzleError
from tents.rowsearch import all_solutions
from tents.techniques import settle


class Entry(NamedTuple):
    shelf: Shelf
    number: int
    code: str

    def __str__(self) -> str:
        return f"{self.shelf} number {self.number}"


class Finding(NamedTuple):
    flaw: str | None = None
    likeness: str | None = None


Mapper = Callable[[Callable[[Entry], Finding], Sequence[Entry]], Iterable[Finding]]
"""`map`, or a version of it that uses several cores."""


def problems(bank: Bank, mapper: Mapper = map) -> Iterator[str]:
    """A sentence for each thing that is wrong with a bank."""
    entries: list[Entry] = []
    for shelf in SHELVES:
        codes = shelf.codes(bank)
        if len(codes) != PER_LEVEL:
            yield f"{shelf}: there should be {PER_LEVEL} puzzles, not {len(codes)}."
        entries += (Entry(shelf, number, code) for number, code in enumerate(codes, start=1))
    seen: dict[str, Entry] = {}
    for entry, (flaw, key) in zip(entries, mapper(_examine, entries), strict=True):
        if key and (first := seen.setdefault(key, entry)) != entry:
            yield f"{entry}: it repeats {first}."
        if flaw:
            yield f"{entry}: {flaw}."


def likeness(puzzle: Puzzle) -> str:
    """A text that a puzzle shares with its turned and mirrored copies, and with no others."""
    return min(to_code(puzzle.turned(orientation)) for orientation in ORIENTATIONS)


def _examine(entry: Entry) -> Finding:
    try:
        puzzle = from_code(entry.code)
    except PuzzleError as error:
        return Finding(str(error).removesuffix("."))
    return Finding(_flaw(puzzle, entry.shelf), likeness(puzzle))


def _flaw(puzzle: Puzzle, shelf: Shelf) -> str | None:
    if not puzzle.width == puzzle.height == shelf.size:
        return f"it is {puzzle.width}×{puzzle.height}"
    if None in puzzle.rows + puzzle.columns:
        return "a number is missing"
    solutions = list(islice(all_solutions(puzzle), 2))
    if len(solutions) != 1:
        return "it has more than one solution" if solutions else "it has no solution"
    if shortfall := standard_of(puzzle.grid, shelf.level).assess(puzzle).shortfall:
        return shortfall
    deduced = settle(Position(puzzle), shelf.level)
    if deduced is None or deduced.tents != puzzle.grid.mask(solutions[0]):
        return "the techniques and the row-by-row search disagree"
    return None
