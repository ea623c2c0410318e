"""The worker's half of `jobs`: a pickled call comes in, and its pickled outcome goes out."""

import inspect
import pickle
import time
import traceback
from collections.abc import Callable
from typing import Any

from tents.language import speaking

PROGRESS_STEP = 0.01
"""The least change that is worth a message to the page."""


def answer(request: Any, post: Callable[[float], object]) -> bytes:
    try:
        language, function, args = pickle.loads(request.to_bytes())
        offered = {"should_stop": _never, "progress": _thinned(post)}
        taken = inspect.signature(function).parameters if inspect.isfunction(function) else ()
        with speaking(language):
            result = function(*args, **{name: offered[name] for name in taken if name in offered})
        return pickle.dumps((result, None))
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _never() -> bool:
    # The page stops a job by ending the worker, which WebKit does only when Python calls out.
    time.monotonic()
    return False


def _thinned(post: Callable[[float], object]) -> Callable[[float], None]:
    """`post` for a caller that may report thousands of times."""
    last = -1.0

    def progress(fraction: float) -> None:
        nonlocal last
        if abs(fraction - last) >= PROGRESS_STEP or last < 1 <= fraction:
            post(last := float(fraction))

    return progress
