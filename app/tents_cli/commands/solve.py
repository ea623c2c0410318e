from functools import partial

import click

from tents.puzzle import Position
from tents.stopping import ShouldStop
from tents_cli.commands import options
from tents_cli.commands.verdicts import Verdict, judged
from tents_cli.drawing import board, wrapped
from tents_cli.reports import Report, report_on_puzzles

_MOST_NAMED = 8


@click.command(epilog=options.VERDICT_HELP)
@options.puzzles
@options.timeout
@options.as_json
def solve(sources: tuple[str, ...], timeout: float | None, as_json: bool) -> None:
    """Show the answer, and whether it is the only one.

    T is a tree and A a tent. With several solutions two are shown; with none, the reason.

    \b
      tents solve 'https://puzz.link/p?tents/6/5/20102120202i146291'
      tents solve puzzles.txt --timeout 5 --json
    """
    report_on_puzzles(partial(judged, partial(_answer, as_json), timeout), sources, as_json=as_json)


def _answer(as_json: bool, verdict: Verdict, _: ShouldStop) -> Report:
    if as_json:
        return verdict.report([], {})
    puzzle, found = verdict.start.puzzle, verdict.solutions
    differing = found[0] ^ found[1] if len(found) == 2 else 0
    paragraphs = [board(Position(puzzle, tents), differing) for tents in found]
    if cells := puzzle.grid.cells(differing):
        names = ", ".join(f"({row + 1},{column + 1})" for row, column in cells[:_MOST_NAMED])
        more = f" and {len(cells) - _MOST_NAMED} more" if len(cells) > _MOST_NAMED else ""
        paragraphs.append(wrapped(f"These two differ at (row,column) {names}{more}."))
    return verdict.report(paragraphs, {})
