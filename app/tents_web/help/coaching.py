"""The game's questions for the engine's coach. Each answers `None` if there is no solution.

They can take long on a big board, so each takes `should_stop` and can run in the worker.
"""

from __future__ import annotations

from functools import cache

from tents import coach
from tents.language import language_in_use
from tents.step import Hint, Mistakes
from tents.stopping import ShouldStop, never
from tents.technique_names import HINT_ORDER
from tents_web.board.marking.history import History
from tents_web.board.marking.marks import Marks

_last_hint: dict[tuple[History, tuple[str, ...], str], Hint | None] = {}


def find_hint(
    history: History, techniques: tuple[str, ...] = HINT_ORDER, should_stop: ShouldStop = never
) -> Hint | None:
    """Return the next hint by these techniques. The last is remembered, to be worked out ahead."""
    if (question := (history, techniques, language_in_use())) not in _last_hint:
        order, links = history.oldest_first(history.marks.real), history.marks.links
        hint = coach.hint(history.position, order, links, should_stop, techniques=techniques)
        remember_hint(history, techniques, hint)
    return _last_hint[question]


def remember_hint(history: History, techniques: tuple[str, ...], hint: Hint | None) -> None:
    """Keep a hint for `find_hint` to return, such as one that the worker has found."""
    _last_hint.clear()
    _last_hint[history, techniques, language_in_use()] = hint


def find_mistakes(history: History, should_stop: ShouldStop = never) -> Mistakes | None:
    """Return the wrong marks, links and written numbers."""
    marks, order = history.marks, history.oldest_first(history.marks.real)
    if (found := coach.mistakes(history.position, order, marks.links, should_stop)) is None:
        return None
    return found._replace(
        numbers=coach.wrong_numbers(history.puzzle, dict(marks.numbers), should_stop)
    )


def last_right_marks(history: History, should_stop: ShouldStop = never) -> Marks | None:
    """Return the marks as they last stood with no mistake: in a cell, a link or a number."""
    puzzle = history.puzzle
    if not coach.answers(puzzle, should_stop):
        return None
    is_right = cache(lambda link: coach.can_pair(puzzle, link, should_stop))
    while (
        coach.completion(history.position, should_stop) is None
        or not all(map(is_right, history.marks.links))
        or coach.wrong_numbers(puzzle, dict(history.marks.numbers), should_stop)
    ):
        history = history.undone()
    return history.marks
