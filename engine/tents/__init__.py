"""Tents (Tents and Trees): read, solve, explain and generate puzzles."""

from importlib import import_module
from typing import TYPE_CHECKING

from tents.puzzle import Position, Puzzle, PuzzleError
from tents.stopping import Stopped

__all__ = [
    "Position",
    "Puzzle",
    "PuzzleError",
    "Stopped",
    "explain",
    "generate",
    "parse",
    "read",
    "solve",
]

if TYPE_CHECKING:
    from tents.formats.reader import parse, read
    from tents.generator import generate
    from tents.hinter import explain
    from tents.search import solve
else:
    # Each is imported on first use, so that the page and the command start quickly.
    _HOMES = {
        "explain": "tents.hinter",
        "generate": "tents.generator",
        "parse": "tents.formats.reader",
        "read": "tents.formats.reader",
        "solve": "tents.search",
    }

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'tents' has no attribute {name!r}")
        globals()[name] = function = getattr(import_module(_HOMES[name]), name)
        return function

    def __dir__():
        return sorted({*globals(), *__all__})
