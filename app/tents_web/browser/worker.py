"""The worker's half of `jobs`: a pickled call comes in, and its pickled outcome goes out."""

import inspect
import pickle
import time
import traceback
from typing import Any


def answer(request: Any) -> bytes:
    try:
        function, args = pickle.loads(request.to_bytes())
        stoppable = inspect.isfunction(function) and (
            "should_stop" in inspect.signature(function).parameters
        )
        result = function(*args, should_stop=_never) if stoppable else function(*args)
        return pickle.dumps((result, None))
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _never() -> bool:
    # The page stops a job by ending the worker, which WebKit does only when Python calls out.
    time.monotonic()
    return False
