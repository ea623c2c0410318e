"""The solver's questions to the engine. They can take long, so each can run in the worker."""

from __future__ import annotations

from itertools import islice

from tents import coach
from tents.diagnosis import why_unsolvable
from tents.grid import each
from tents.hinter import steps_to
from tents.puzzle import Position
from tents.search import solutions
from tents.step import Step
from tents.stopping import ShouldStop, never
from tents_web.model.solver.explanation import Analysis, Explanation, start_explaining
from tents_web.model.solver.place import ReadingPlace


def analyse(position: Position, should_stop: ShouldStop = never) -> Analysis:
    found = coach.answers(position.puzzle, should_stop)
    if not found:
        return Analysis((), 0, why_unsolvable(position, should_stop))
    agreeing = [solution for solution in found if not position.disagreeing(solution)]
    if len(found) > 1 and agreeing != found:
        agreeing = solutions(position, should_stop)
    analysis = Analysis(tuple(dict.fromkeys(agreeing + found))[:2], len(agreeing))
    if agreeing:
        return analysis
    # A draft's marks have no order. A wrong tent tends to be the cause, and wrong grass its effect.
    order = [*each(position.tents), *each(position.grass)]
    mistakes = coach.mistakes(position, order, (), should_stop)
    hint = coach.hint(position, order, (), should_stop)
    assert mistakes is not None
    assert hint is not None
    return analysis._replace(wrong_marks=mistakes.cells, mistake=hint.step)


def deduce(
    position: Position, analysis: Analysis, most: int | None, should_stop: ShouldStop = never
) -> list[Step]:
    """The next steps: fewer than `most` if that solves the puzzle or no more can be deduced."""
    agreeing = list(analysis.solutions[: analysis.agreeing])
    return list(islice(steps_to(position, agreeing, should_stop, merge_routine=True), most))


def explain_again(
    position: Position, place: ReadingPlace, should_stop: ShouldStop = never
) -> Explanation:
    """The explanation as it stood at a saved place, or as near to that as its steps allow."""
    explanation = start_explaining(position, analyse(position, should_stop))
    steps = deduce(position, explanation.analysis, place.steps, should_stop)
    is_complete = explanation.is_complete or place.stage == "ending" or len(steps) < place.steps
    return place.reached_in(explanation.extended(steps, is_complete))
