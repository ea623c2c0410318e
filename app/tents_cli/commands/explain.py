from functools import partial

import click

from tents import hinter
from tents.puzzle import Position
from tents.step import Step
from tents.stopping import ShouldStop
from tents.wording.titles import TITLES
from tents_cli.commands import options
from tents_cli.commands.verdicts import Verdict, judged
from tents_cli.drawing import board, bold, wrapped
from tents_cli.reports import Facts, Report, report_on_puzzles

_INDENT = " " * 5


@click.command(epilog=options.VERDICT_HELP)
@options.puzzles
@click.option("--boards", is_flag=True, help="Draw the board after every step.")
@options.timeout
@options.as_json
def explain(sources: tuple[str, ...], boards: bool, timeout: float | None, as_json: bool) -> None:
    """Solve a puzzle step by step, with every reason.

    It goes on from any tents (A) and grass (~) on the board.

    \b
      tents explain 6/5/20102120202i146291 --boards
    """
    describe = _as_facts if as_json else partial(_as_text, boards)
    report_on_puzzles(partial(judged, describe, timeout), sources, as_json=as_json)


def _steps(verdict: Verdict, should_stop: ShouldStop) -> list[Step]:
    return hinter.explain(verdict.start, should_stop) if verdict.solutions else []


def _as_facts(verdict: Verdict, should_stop: ShouldStop) -> Report:
    return verdict.report([], {"steps": list(map(_facts, _steps(verdict, should_stop)))})


def _facts(step: Step) -> Facts:
    return {
        "technique": step.technique,
        "text": step.text,
        "tents": sorted(step.tents),
        "grass": sorted(step.grass),
        "replay": list(map(_facts, step.replay)),
    }


def _as_text(boards: bool, verdict: Verdict, should_stop: ShouldStop) -> Report:
    position = verdict.start
    paragraphs = [board(position)]
    steps = _steps(verdict, should_stop)
    for number, step in enumerate(steps, start=1):
        paragraphs.append(_told(number, step))
        before, position = position, step.played(position)
        if boards or number == len(steps):
            paragraphs.append(board(position, highlighted=boards * (before.open ^ position.open)))
    if verdict.solutions:
        paragraphs.append(_ending(verdict, position, len(steps)))
    return verdict.report(paragraphs, {})


def _told(number: int, step: Step) -> str:
    lines = [bold(f"{number:3}. {TITLES[step.technique]}"), wrapped(step.text, _INDENT, _INDENT)]
    lines += (wrapped(part.text, f"{_INDENT}- ", f"{_INDENT}  ") for part in step.replay)
    return "\n".join(lines)


def _ending(verdict: Verdict, end: Position, steps: int) -> str:
    if end.tents not in verdict.solutions:
        return wrapped(
            "The steps stop here, because the tents can go in more than one way. "
            "`tents solve` shows two."
        )
    return f"Solved in {steps} step{'s' * (steps > 1)}." if steps else "It is already solved."
