"""The level of any puzzle with one solution, and the techniques that it needs."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from tents.generator.levels import LEVELS, LONGEST_WHAT_IF
from tents.grid import each
from tents.puzzle import Position, Puzzle
from tents.search import solutions
from tents.stopping import ShouldStop, never
from tents.technique_table import HINT_ORDER, REVEAL, TECHNIQUES
from tents.techniques.finding import Finding
from tents.techniques.following import follow
from tents.techniques.pinned import GRADING_ORDER

# Easy techniques end alike in any order, and so do Medium ones.
_ORDER = (
    *(it for level in ("easy", "medium") for it in HINT_ORDER if TECHNIQUES[it].level == level),
    *GRADING_ORDER,
)


class Rating(NamedTuple):
    level: str
    techniques: dict[str, int]
    """How many steps each technique takes, solving simplest step first. The hardest comes first."""


def rate(puzzle: Puzzle, should_stop: ShouldStop = never) -> Rating | None:
    """`None` unless the puzzle has exactly one solution. docs/puzzles.md defines the levels."""
    position = Position(puzzle)
    found = solutions(position, should_stop)
    if len(found) != 1:
        return None
    findings: list[Finding] = []
    while position.tents != found[0]:
        findings += follow(position, _ORDER, should_stop)
        position = findings[-1].after if findings else position
        if unplaced := found[0] & ~position.tents:
            findings.append(Finding(REVEAL, position, tents=next(each(unplaced))))
            position = findings[-1].after
    uses = Counter(finding.technique for finding in findings)
    hardest_first = {it: uses[it] for it in (REVEAL, *reversed(_ORDER)) if uses[it]}
    return Rating(_level(puzzle, findings), hardest_first)


def _level(puzzle: Puzzle, findings: list[Finding]) -> str:
    levels = (TECHNIQUES[finding.technique].level for finding in findings)
    level = max(levels, key=LEVELS.index, default="easy")
    numbers = puzzle.rows + puzzle.columns
    if level == "hard" and (
        4 * numbers.count(None) >= len(numbers)
        or any(it.technique == REVEAL or len(it.consequences) > LONGEST_WHAT_IF for it in findings)
    ):
        return "expert"
    return level
