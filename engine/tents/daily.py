"""The puzzle of the day: the same for everyone, worked out from the date and the bank alone.

Players' calendars and streaks point at these choices, so they must never change.
"""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from tents.bank import PER_LEVEL, Bank, Shelf
from tents.formats.puzzlink import from_code
from tents.grid import ORIENTATIONS
from tents.puzzle import Puzzle, PuzzleError

FIRST_DAY = date(2026, 8, 1)

# Monday to Sunday. No two days share a shelf, so a puzzle comes back only after 120 weeks.
_WEEK = (
    Shelf(8, "easy"),
    Shelf(10, "easy"),
    Shelf(8, "medium"),
    Shelf(10, "medium"),
    Shelf(12, "medium"),
    Shelf(10, "hard"),
    Shelf(12, "hard"),
)


class Daily(NamedTuple):
    puzzle: Puzzle
    level: str


def daily(day: date, bank: Bank) -> Daily:
    if day < FIRST_DAY:
        raise PuzzleError(f"There is no daily puzzle for {day}: the first is for {FIRST_DAY}.")
    shelf = _WEEK[day.weekday()]
    lap, place = divmod((day - FIRST_DAY).days // 7, PER_LEVEL)
    # Each lap of a shelf shows its puzzles another way round.
    orientation = (place + lap) % len(ORIENTATIONS)
    return Daily(from_code(shelf.codes(bank)[place]).turned(orientation), shelf.level)
