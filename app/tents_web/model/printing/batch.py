"""The puzzles to print, each with its answer."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tents.formats.puzzlink import from_code
from tents.grid import ORIENTATIONS, Cells
from tents.puzzle import Position, Puzzle
from tents.search import solutions
from tents.stopping import ShouldStop, never
from tents_web.model.game.deck import Choice, make


class Item(NamedTuple):
    puzzle: Puzzle
    level: str = ""
    answers: tuple[Cells, ...] = ()
    """Up to two solutions, once they have been looked for."""


def answered(item: Item, should_stop: ShouldStop = never) -> Item:
    return item._replace(answers=tuple(solutions(Position(item.puzzle), should_stop)))


def drawn(codes: list[str], level: str, count: int, random: Callable[[], float]) -> list[Item]:
    """Different puzzles from one shelf of the bank, each turned at random."""
    puzzles = map(from_code, sorted(codes, key=lambda _: random())[:count])
    return [answered(Item(it.turned(int(random() * len(ORIENTATIONS))), level)) for it in puzzles]


def made(choice: Choice, seed: int) -> Item:
    """A puzzle that the bank does not have. This is the worker's job."""
    from tents.techniques import settle

    puzzle = make(choice, seed)
    # The techniques finish any puzzle made here, and on a big board sooner than a search would.
    solved = settle(Position(puzzle), "hard")
    assert solved
    return Item(puzzle, choice.level, (solved.tents,))
