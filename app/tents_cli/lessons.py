"""Finds the lessons' positions in new puzzles. Run `python -m tents_cli.lessons` to remake them."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tents.generator import generate
from tents.hinter import explain
from tents.puzzle import Position, Puzzle
from tents.step import Step
from tents_web.model.learn.lessons import ORDER
from tents_web.model.learn.positions import FILE, entry

SEEDS = {"easy": 40, "medium": 40, "hard": 110}
"""How many puzzles of each level to look through, at each size."""
EXERCISE_SIDES = (6, 6, 7, 7, 8)
SIDES = (5, 6, 7, 8)
MOST_MARKS = 7
FEWEST_LEFT_OPEN = 6


class Find(NamedTuple):
    position: Position
    step: Step

    @property
    def marks(self) -> int:
        return len(self.step.tents | self.step.grass)

    @property
    def effort(self) -> int:
        """Roughly how much there is to take in."""
        step = self.step
        return len(step.text) + 6 * len(step.evidence) + 25 * len(step.pairs + step.replay)


TYPICAL: dict[str, Callable[[Find], bool]] = {
    "no-tree": lambda it: it.marks >= 4,
    "zero-line": lambda it: it.marks >= 3 and len(it.step.lines) == 1,
    "around-tent": lambda it: it.marks >= 4,
    "full-line": lambda it: it.marks >= 2,
    "last-cells": lambda it: it.marks >= 2,
    "exact-fit": lambda it: it.marks >= 2,
    "next-door": lambda it: it.marks >= 2 and len(it.step.evidence) == 2,
    "tree-in-line": lambda it: "no other tree" in it.step.text,
    "trees-in-reach": lambda it: len(it.step.evidence) >= 2,
    "shared-tree": lambda it: bool(it.step.tents),
    "line-pair": lambda it: bool(it.step.tents),
    "line-band": lambda it: len(it.step.lines) == 2,
    "what-if": lambda it: len(it.step.replay) >= 4 and it.position.open.bit_count() >= 12,
}
"""What a position needs if it is to show a technique as its lesson tells it."""


def puzzles() -> Iterator[Puzzle]:
    for side in SIDES:
        for level, seeds in SEEDS.items():
            for seed in range(seeds):
                puzzle = generate(side, side, level, seed)
                yield puzzle
                if level == "medium":
                    # Subtraction gives the number back, so there is still one solution.
                    rows = (None if at == seed % side else it for at, it in enumerate(puzzle.rows))
                    yield puzzle._replace(rows=tuple(rows)).turned(seed // side % 8)


def finds(puzzle: Puzzle) -> Iterator[Find]:
    position = Position(puzzle)
    is_numbered = None not in puzzle.rows + puzzle.columns
    for step in explain(puzzle):
        find, position = Find(position, step), step.played(position)
        is_worthwhile = find.marks <= MOST_MARKS and position.open.bit_count() >= FEWEST_LEFT_OPEN
        if is_worthwhile and (is_numbered or step.technique == "missing-number"):
            yield find


def chosen(slug: str, found: list[Find]) -> Iterator[Position]:
    """The clearest example, then exercises on growing boards, each from a puzzle of its own."""
    is_typical = TYPICAL.get(slug, lambda it: True)
    for at, side in enumerate((min(SIDES), *EXERCISE_SIDES)):
        # The later exercises are taken as they come, so that they show the technique's variety.
        ranks = [
            (
                at < 3 and not is_typical(it),
                abs(it.position.grid.width - side),
                it.effort if at < 3 else 0,
            )
            for it in found
        ]
        best = found[ranks.index(min(ranks))].position
        found = [it for it in found if it.position.puzzle != best.puzzle]
        yield best


def main() -> None:
    found = defaultdict(list)
    for puzzle in puzzles():
        for find in finds(puzzle):
            found[find.step.technique].append(find)
    entries = {slug: [entry(it) for it in chosen(slug, found[slug])] for slug in ORDER}
    FILE.write_text(json.dumps(entries, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
