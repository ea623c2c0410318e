"""Real positions for each technique: the lesson's example, then those to practise on.

`python -m tents_cli.lessons` finds them. Only marks are stored; the hinter supplies the steps.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

from tents.formats.puzzlink import from_code, to_code
from tents.hinter import next_step
from tents.puzzle import Position
from tents.step import Step
from tents_web.model.marking.marks import Marks, read_change, write_change

FILE = Path(__file__).with_name("positions.json")


def example(slug: str) -> Position:
    return _read(_entries()[slug][0])


def exercises(slug: str) -> list[Position]:
    return [_read(entry) for entry in _entries()[slug][1:]]


@cache
def step_in(position: Position) -> Step:
    step = next_step(position)
    assert step, "every stored position has a way on"
    return step


def entry(position: Position) -> str:
    """A puzzle code, then the marks as a save writes them."""
    marks = write_change(position.grid, Marks(position.tents, position.grass))
    return f"{to_code(position.puzzle)} {marks}".strip()


def _read(entry: str) -> Position:
    code, _, marks = entry.partition(" ")
    puzzle = from_code(code)
    return (read_change(puzzle.grid, marks) if marks else Marks()).on(puzzle)


@cache
def _entries() -> dict[str, list[str]]:
    return dict(json.loads(FILE.read_text("utf-8")))
