"""Which puzzles the player has had help with, in any game or on any screen."""

from __future__ import annotations

from tents.formats.puzzlink import to_code
from tents.puzzle import Puzzle
from tents_web.model.game.orientations import turned_codes
from tents_web.model.store import Kind, Store, checked_amount

HELPED: Kind[float] = Kind(
    "helped", lambda at: {"at": at}, lambda it: checked_amount(it["at"]), min
)
"""When help was first given, in seconds since 1970, under the puzzle's code."""


def note_help(store: Store, puzzle: Puzzle, now: float) -> None:
    """Call this on showing an answer, or any part of one. No later solve sets a best time."""
    code = to_code(puzzle)
    if store.read(HELPED, code) is None:
        store.write(HELPED, now, code)


def has_had_help(store: Store, puzzle: Puzzle) -> bool:
    """In any orientation."""
    return any(store.read(HELPED, code) is not None for code in turned_codes(puzzle))
