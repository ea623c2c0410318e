"""How many solutions a puzzle has, as `solve` and `explain` both find it and say it."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from tents.grid import Cells
from tents.puzzle import Position
from tents.search import solutions
from tents.stopping import ShouldStop, Stopped, never
from tents_cli.drawing import bold, wrapped
from tents_cli.reports import Facts, Report
from tents_cli.status import Status

_OUTCOMES = (
    (Status.NO_SOLUTION, "none", "No solution."),
    (Status.OK, "unique", "One solution."),
    (Status.SEVERAL, "several", "More than one solution."),
)


class Verdict(NamedTuple):
    start: Position
    """The position as given, without its marks if no solution agrees with them."""
    solutions: list[Cells]
    reason: str | None = None
    """Why there is no solution, or else what is wrong with the marks."""

    def report(self, paragraphs: list[str], facts: Facts) -> Report:
        status, name, headline = _OUTCOMES[len(self.solutions)]
        head = bold(headline)
        if self.reason:
            aside = " Your marks are left aside." if self.solutions else ""
            head += "\n" + wrapped(self.reason + aside)
        known: Facts = {
            "verdict": name,
            "solutions": [self.start.grid.cells(tents) for tents in self.solutions],
            "reason": self.reason,
        }
        return Report(status, "\n\n".join([head, *paragraphs]), known | facts)


def judged(
    describe: Callable[[Verdict, ShouldStop], Report], timeout: float | None, position: Position
) -> Report:
    should_stop = never if timeout is None else _after(timeout)
    try:
        return describe(_verdict(position, should_stop), should_stop)
    except Stopped:
        reason = f"The time limit of {timeout:g} s ran out."
        facts: Facts = {"verdict": "undecided", "solutions": None, "reason": reason}
        return Report(Status.UNDECIDED, f"{bold('Undecided.')} {reason}", facts)


def _after(seconds: float) -> ShouldStop:
    deadline = monotonic() + seconds
    return lambda: monotonic() > deadline


def _verdict(position: Position, should_stop: ShouldStop) -> Verdict:
    """The verdict is on the puzzle: marks neither hide a second solution nor cost it its first."""
    unmarked = Position(position.puzzle)
    found = solutions(unmarked, should_stop)
    if not found:
        return Verdict(unmarked, found, _diagnosis(unmarked, should_stop))
    if position == unmarked:
        return Verdict(position, found)
    agreeing = solutions(position, should_stop)
    if not agreeing:
        return Verdict(unmarked, found, _diagnosis(position, should_stop))
    return Verdict(position, list(dict.fromkeys(agreeing + found))[:2])


def _diagnosis(position: Position, should_stop: ShouldStop) -> str:
    from tents.diagnosis import why_unsolvable  # Most puzzles never need it.

    try:
        return why_unsolvable(position, should_stop).text
    except Stopped:
        return "No placing of the tents works. The time ran out before the cause was found."
