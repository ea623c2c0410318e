"""Engine calls that run in the page if they are quick, and otherwise in the worker."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar

from tents.stopping import Stopped
from tents_web.platform.ui.scope import Scope, guarded, report

if TYPE_CHECKING:
    from tents_web.platform.ui.jobs import Job

T = TypeVar("T")
PATIENCE = 0.1
"""How many seconds a call may run in the page before it is handed to the worker."""


class TaskRunner:
    """Runs one call at a time. Starting another, or closing the scope, drops the last result."""

    def __init__(
        self, scope: Scope, on_busy: Callable[[bool], object], patience: float = inf
    ) -> None:
        """`patience` lowers `PATIENCE`, for calls that nobody is waiting for."""
        self._on_busy, self._patience = on_busy, patience
        self._job: Job | None = None
        scope.on_close(self.cancel)

    def run(self, function: Callable[..., T], *arguments: Any, then: Callable[[T], object]) -> None:
        """Pass `function(*arguments, should_stop=…)` to `then`: at once, or from the worker."""
        self.cancel()
        deadline = monotonic() + min(PATIENCE, self._patience)
        try:
            answer = function(*arguments, should_stop=lambda: monotonic() > deadline)
        except Stopped:
            self._hand_over(function, arguments, then)
        else:
            then(answer)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._finish()

    def _hand_over(
        self, function: Callable[..., T], arguments: tuple[Any, ...], then: Callable[[T], object]
    ) -> None:
        from tents_web.platform.ui import jobs

        def answered(answer: T) -> None:
            self._finish()
            guarded(then, answer)

        def failed(error: BaseException) -> None:
            self._finish()
            report(error)

        self._job = jobs.run(function, *arguments, then=answered, failed=failed)
        self._on_busy(True)

    def _finish(self) -> None:
        self._job = None
        self._on_busy(False)
