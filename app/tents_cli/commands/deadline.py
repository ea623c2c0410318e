"""What `--timeout` does to a command's work on one puzzle."""

from collections.abc import Callable
from time import monotonic

from tents.language import _
from tents.puzzle import Position
from tents.stopping import ShouldStop, Stopped, never
from tents_cli.drawing import bold
from tents_cli.reports import Facts, Report
from tents_cli.status import Status


def within(
    seconds: float | None, work: Callable[[Position, ShouldStop], Report], position: Position
) -> Report:
    """The work's report, or "undecided" if it takes longer than this."""
    if seconds is None:
        return work(position, never)
    deadline = monotonic() + seconds
    try:
        return work(position, lambda: monotonic() > deadline)
    except Stopped:
        limit = f"{seconds:g}"
        reason = _("The time limit of {seconds} s ran out.", seconds=limit)
        facts: Facts = {"verdict": "undecided", "solutions": None, "reason": reason}
        return Report(Status.UNDECIDED, bold(_("Undecided.")) + " " + reason, facts)
