"""When an answer on a sheet counts as help with its puzzle."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from tents.formats.puzzlink import to_code
from tents.puzzle import Puzzle
from tents_web.model.game.help import note_help
from tents_web.model.game.saves import games_of
from tents_web.model.printing.batch import Item
from tents_web.model.store import Store


def note_answers(
    store: Store, items: Iterable[Item], now: float, dealt: Collection[Puzzle] = ()
) -> None:
    """Each counts, except for puzzles that the preview `dealt` itself and that are not in play.

    Nobody asked for those, so trying out sizes costs no best time and saves nothing.
    """
    for puzzle, _level, answers in items:
        if answers and (puzzle not in dealt or games_of(store, to_code(puzzle))):
            note_help(store, puzzle, now)
