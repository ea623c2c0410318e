"""Runs a command's work on one puzzle or many, prints each report and picks the exit code."""

import sys
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple, NoReturn, TypeVar

import click

from tents.formats.puzzlink import to_code
from tents.formats.reader import read
from tents.puzzle import Position, PuzzleError
from tents_cli.inputs import Entry, gather
from tents_cli.status import WORST_FIRST, Status
from tents_cli.workers import on_all_cores

Item = TypeVar("Item")
Facts = dict[str, object]

_ERASE_LINE = "\r\x1b[K"
_TALLIES = {
    Status.NO_SOLUTION: "with no solution",
    Status.SEVERAL: "with several solutions",
    Status.UNDECIDED: "undecided",
    Status.BAD_INPUT: "with an error",
}


class Report(NamedTuple):
    status: Status
    text: str
    """For people: the result, or with bad input, what is wrong."""
    facts: Facts
    """For `--json`."""


def report_on_puzzles(
    work: Callable[[Position], Report],
    sources: tuple[str, ...],
    *,
    as_json: bool,
    headings: bool = True,
) -> NoReturn:
    entries = gather(sources)
    headed = headings and len(entries) > 1
    report_on(partial(_report_on_entry, work, headed), entries, as_json=as_json)


def _report_on_entry(work: Callable[[Position], Report], headed: bool, entry: Entry) -> Report:
    origin: Facts = {"file": entry.file, "line": entry.line}
    origin = {name: value for name, value in origin.items() if value}
    try:
        if entry.error:
            raise PuzzleError(entry.error)
        position = read(entry.text)
        status, text, facts = work(position)
    except PuzzleError as error:
        where = f"{entry.place}: " if entry.place else ""
        return Report(Status.BAD_INPUT, f"{where}{error}", {**origin, "error": str(error)})
    code = to_code(position.puzzle)
    if headed:
        text = f"# {entry.place or code}\n{text}"
    return Report(status, text, {**origin, "code": code, **facts})


def report_on(work: Callable[[Item], Report], items: Sequence[Item], *, as_json: bool) -> NoReturn:
    tally: Counter[Status] = Counter()
    gap = ""
    with (
        closing(on_all_cores(work, items)) as results,
        closing(_with_progress(results, len(items))) as reports,
    ):
        for status, text, facts in reports:
            tally[status] += 1
            if status is Status.BAD_INPUT:
                click.echo(f"Error: {text}", err=True)
            if as_json:
                import json  # Only here, to keep it out of every other start.

                click.echo(json.dumps(facts))
            elif status is not Status.BAD_INPUT:
                click.echo(gap + text)
                gap = "\n" if "\n" in text else ""
    if len(items) > 1 and tally[Status.OK] < len(items):
        counts = (
            f"{tally[status]:,} {words}" for status, words in _TALLIES.items() if tally[status]
        )
        click.echo(f"{len(items):,} puzzles: {', '.join(counts)}.", err=True)
    click.get_current_context().exit(next(status for status in WORST_FIRST if tally[status]))


def _with_progress(reports: Iterator[Report], count: int) -> Generator[Report, None, None]:
    """Keeps a bar on the terminal's last line, and takes it away while a report is printed."""
    if count == 1 or not sys.stderr.isatty():
        yield from reports
        return
    with click.progressbar(length=count, show_pos=True, file=sys.stderr) as bar:
        for report in reports:
            if sys.stdout.isatty() or report.status is Status.BAD_INPUT:
                click.echo(_ERASE_LINE, err=True, nl=False)
            yield report
            bar.update(1)
