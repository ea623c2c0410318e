from functools import partial

import click

from tents.puzzle import Position
from tents_cli.commands import forms, options
from tents_cli.reports import Report, report_on_puzzles
from tents_cli.status import Status


@click.command(epilog=options.PUZZLE_HELP)
@options.puzzles
@forms.option
@options.as_json
def convert(sources: tuple[str, ...], form: str, as_json: bool) -> None:
    """Write a puzzle in another form.

    Only text keeps tents and grass. With --json, every form is given.

    \b
      tents convert puzzle.csv --to link
    """
    report_on_puzzles(partial(_convert, form, as_json), sources, as_json=as_json, headings=False)


def _convert(form: str, as_json: bool, position: Position) -> Report:
    if as_json:
        return Report(Status.OK, "", forms.every_form(position))
    return Report(Status.OK, forms.written(position, form), {})
