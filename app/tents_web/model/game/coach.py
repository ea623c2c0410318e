"""Help that needs the solution: finding mistakes, choosing a hint, rewinding.

These can take long on a big board, so each takes `should_stop` and can run in the worker.
"""

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate

from tents.grid import Cells, Line, each
from tents.hinter import explain, next_step, reveal
from tents.matching import Matching
from tents.puzzle import Position, Puzzle
from tents.search import solutions
from tents.step import Step
from tents.stopping import ShouldStop, never
from tents.wording.names import cell_name
from tents_web.model.game.advice import MISTAKE, Advice, Review
from tents_web.model.game.moves import halo_of
from tents_web.model.marking.history import History
from tents_web.model.marking.marks import Marks
from tents_web.model.scene import Link

_last_solved: dict[Puzzle, list[Cells]] = {}


def answers(puzzle: Puzzle, should_stop: ShouldStop = never) -> list[Cells]:
    if puzzle not in _last_solved:
        found = solutions(Position(puzzle), should_stop)
        _last_solved.clear()
        _last_solved[puzzle] = found
    return _last_solved[puzzle]


def review(history: History, should_stop: ShouldStop = never) -> Review | None:
    """The mistakes on the board, or `None` if the puzzle has no solution."""
    position = history.position
    known = answers(position.puzzle, should_stop)
    if not known:
        return None
    wrong = 0
    if _completion(position, should_stop) is None:
        wrong = (
            _disagreement(position, known[0]) if len(known) == 1 else _blamed(history, should_stop)
        )
    links = history.marks.links
    return Review(wrong, frozenset(it for it in links if not _pairs(history, it, should_stop)))


def advise(history: History, should_stop: ShouldStop = never) -> Advice | None:
    """The next hint, or `None` if the puzzle has no solution."""
    position, marks = history.position, history.marks
    if (mistakes := review(history, should_stop)) is None:
        return None
    if mistakes.cells:
        return _take_back(history, next(it for it in _by_age(history) if it & mistakes.cells))
    if mistakes.links:
        return _untie(marks, min(mistakes.links))
    step = next_step(position, should_stop)
    if step is None:
        step = reveal(position, _completion(position, should_stop) or 0)
    return Advice(step, marks.following(step.played(position)))


def rewound(history: History, should_stop: ShouldStop = never) -> Marks | None:
    """The marks as they last stood with no mistake, or `None` if the puzzle has no solution."""
    if not answers(history.puzzle, should_stop):
        return None
    while _completion(history.position, should_stop) is None:
        history = history.undone()
    return history.marks


def techniques_needed(puzzle: Puzzle, should_stop: ShouldStop = never) -> set[str]:
    return {step.technique for step in explain(puzzle, should_stop)}


def _disagreement(position: Position, solution: Cells) -> Cells:
    return position.tents & ~solution | position.grass & solution


def _completion(position: Position, should_stop: ShouldStop) -> Cells | None:
    """A solution that agrees with the position, if any does."""
    known = answers(position.puzzle, should_stop)
    agreeing = [solution for solution in known if not _disagreement(position, solution)]
    if not agreeing and len(known) > 1:
        agreeing = solutions(position, should_stop)
    return agreeing[0] if agreeing else None


def _by_age(history: History) -> list[Cells]:
    """Each marked cell, in the order that the marks now on the board were made."""
    undated = history.marks.tents | history.marks.grass
    newest_first: list[Cells] = []
    for change in history.backwards():
        made = undated & (change.tents | change.grass)
        # A tent comes before the grass that went down round it.
        newest_first += made & history.marks.grass, made & history.marks.tents
        undated ^= made
    return [cell for made in reversed(newest_first) for cell in each(made)]


def _blamed(history: History, should_stop: ShouldStop) -> Cells:
    """Of several solutions none is left: the earliest mark that ruled out the last of them."""
    puzzle, tents, grass = history.position
    cells = _by_age(history)

    def is_hopeless(made: Cells) -> bool:
        return _completion(Position(puzzle, tents & made, grass & made), should_stop) is None

    return cells[bisect_left(list(accumulate(cells)), True, key=is_hopeless)]


def _pairs(history: History, link: Link, should_stop: ShouldStop) -> bool:
    """Whether some solution can give this tent to this tree."""
    puzzle = history.puzzle
    grid, known = puzzle.grid, answers(puzzle, should_stop)
    tree, tent = map(grid.bit, link)
    others = puzzle.trees ^ tree
    if any(it & tent and not Matching(grid, others, it ^ tent).unmatched for it in known):
        return True
    # Any other such solution solves the puzzle that is left when the pair is lifted off it.
    rows, columns = (
        tuple(it if it is None or at != line else it - 1 for at, it in enumerate(numbers))
        for numbers, line in zip((puzzle.rows, puzzle.columns), link[1], strict=True)
    )
    if len(known) == 1 or -1 in rows + columns:
        return False
    cleared = (tent | grid.around(tent)) & ~others
    return bool(solutions(Position(Puzzle(grid, others, rows, columns), 0, cleared), should_stop))


def _take_back(history: History, bit: Cells) -> Advice:
    position = history.position
    cell = position.grid.cell(bit)
    mark = f"The {'tent' if position.tents & bit else 'grass'} at {cell_name(cell)} is a mistake"
    look = f"There is a mistake in row {cell[0] + 1}."
    step = Step(
        MISTAKE, frozenset(), frozenset(), look, f"{mark}.", f"{mark}, so it is taken back."
    )
    halo = halo_of(history, bit) if position.tents & bit else 0
    marks = history.marks.following(position.marked(empty=bit | halo))
    return Advice(step._replace(evidence=frozenset([cell]), lines=(Line("row", cell[0]),)), marks)


def _untie(marks: Marks, link: Link) -> Advice:
    wrong = f"The tent at {cell_name(link[1])} cannot belong to the tree at {cell_name(link[0])}"
    look = "One of your links is a mistake."
    step = Step(MISTAKE, frozenset(), frozenset(), look, f"{wrong}.", f"{wrong}, so the link goes.")
    return Advice(
        step._replace(evidence=frozenset(link)), marks._replace(links=marks.links - {link})
    )
