"""One board for each technique, on which it is the simplest step, and what the hint says."""

import pytest
from boards import board

from tents.hinter import next_step
from tents.wording.titles import TITLES

# Each picture has its numbers along the top and the left. The step puts tents on `a`, grass on `x`.
EXAMPLES = {
    "no-tree": (
        """
          ? ? ?
        ? . x x
        ? T . x
        """,
        "Every tent shares an edge with its tree, "
        "so the 3 empty cells with no tree alongside are grass.",
    ),
    "zero-line": (
        """
          ? 0
        ? ~ x
        ? . T
        """,
        "Column 2 is numbered 0, so every empty cell in it is grass.",
    ),
    "around-tent": (
        """
          ? ? ?
        ? ~ x T
        ? . T A
        """,
        "Tents never touch, even at a corner, "
        "so the empty cell next to the tent at row 2, column 3 is grass.",
    ),
    "full-line": (
        """
          ? ? ? ?
        ? T ~ ~ .
        1 A ~ x T
        """,
        "Row 2 has its one tent, so the rest of the row is grass.",
    ),
    "last-cells": (
        """
          ? ?
        1 a T
        ? ~ .
        """,
        "Row 1 needs 1 tent and has just 1 empty cell, so the tent goes there.",
    ),
    "only-spot": (
        """
          ? ? ? ?
        ? T A T a
        """,
        "The tree at row 1, column 3 has only one spot left, as the tent to its left belongs to "
        "another tree. Its own tent goes to its right.",
    ),
    "exact-fit": (
        """
          ? ? ? ?
        2 . . T a
        ? T . . ~
        """,
        "Row 1 needs 2 tents, and only 2 can fit in its gaps of length 2 and 1. "
        "With no room to spare, a tent goes in column 4.",
    ),
    "owned-tree": (
        """
          ? ? ?
        ? x T A
        ? ~ ~ ~
        ? . T .
        """,
        "The tent at row 1, column 3 can only belong to the tree to its left. "
        "That leaves no tree for row 1, column 1, so that cell is grass.",
    ),
    "next-door": (
        """
          ? ? ?
        ? . x T
        1 T . .
        """,
        "Row 2 needs 1 tent, in column 2 or 3. "
        "A tent there touches row 1, column 2, so that cell is grass.",
    ),
    "tree-corner": (
        """
          ? ? ?
        ? . . T
        ? T x .
        """,
        "The tree at row 1, column 3 must have its tent below it or to its left. "
        "Both spots touch row 2, column 2, so that corner is grass.",
    ),
    "missing-number": (
        """
          ? ? ? ?
        1 T . T .
        ? a ~ ~ ~
        """,
        "The board has 2 trees and the other rows take 1 tent, leaving 1 for row 2. "
        "That only just fits, so a tent goes in column 1.",
    ),
    "tree-in-line": (
        """
          ? ? ? ?
        ? . ~ ~ .
        ? T ~ . T
        1 . T . x
        """,
        "Row 3 needs 1 tent, and the tree at row 3, column 2 has no spot elsewhere. "
        "That leaves none for other trees, so row 3, column 4 is grass.",
    ),
    "trees-in-reach": (
        """
          ? ? ? ? ? ?
        2 a ~ ~ . T .
        ? T . ~ . T .
        """,
        "Row 1 needs 2 tents, and only 2 trees can still supply it. "
        "Both are needed there, so a tent goes in column 1.",
    ),
    "shared-tree": (
        """
          ? 2 ? ?
        ? x . T .
        ? T . x ~
        ? . ~ ~ ~
        ? . . ~ ~
        1 T T T A
        1 . . ~ ~
        """,
        "Column 2 needs 2 tents, and just 2 can fit, as the two cells flanking the tree in row 5 "
        "must share it. "
        "Every layout touches row 1, column 1 and row 2, column 3, so those are grass.",
    ),
    "tree-group": (
        """
          ? ? ?
        ? ~ . T
        ? . T a
        """,
        "The trees at row 1, column 3 and row 2, column 2 have 3 spots in all, and two of them "
        "touch. The third is needed, so a tent goes in row 2, column 3.",
    ),
    "line-pair": (
        """
          ? ? ? ? ?
        2 a T . T .
        1 ~ ~ . T .
        ? T . ~ ~ .
        1 . ~ ~ . T
        """,
        "Rows 1 and 2 need 3 tents, and as a 2×2 block holds only one, just 3 can fit. "
        "With no room to spare, a tent goes in row 1, column 1.",
    ),
    "line-band": (
        """
          ? ? ? ? ?
        ? . ~ . T .
        ? T x . T .
        """,
        "Columns 3 to 5 can hold at most 2 tents, and 2 trees have no spot elsewhere. "
        "Every layout touches row 2, column 2, so that cell is grass.",
    ),
    "what-if": (
        """
          ? ? ?
        ? T . .
        ? . ~ T
        ? . T a
        """,
        "Row 3, column 3 must be a tent: "
        "grass there would, 4 steps later, leave no spot for the tree at row 1, column 1.",
    ),
}


def hint_on(picture):
    """The next step, and the tents and grass that the picture expects of it."""
    top, *lines = (line.split() for line in picture.strip().splitlines())

    def numbers(symbols):
        return [None if symbol == "?" else int(symbol) for symbol in symbols]

    def find(symbol):
        return {
            (row, column)
            for row, line in enumerate(lines)
            for column, found in enumerate(line[1:])
            if found == symbol
        }

    cells = "\n".join(" ".join(line[1:]) for line in lines)
    position = board(cells, numbers(line[0] for line in lines), numbers(top))
    return next_step(position), find("a"), find("x")


@pytest.mark.parametrize("technique", [slug for slug in TITLES if slug != "reveal"])
def test_the_hint_on_its_example(technique):
    picture, text = EXAMPLES[technique]
    step, tents, grass = hint_on(picture)
    assert (step.technique, step.tents, step.grass, step.text) == (technique, tents, grass, text)


def test_a_nudge_points_and_then_reasons_before_the_move():
    step, _, _ = hint_on(EXAMPLES["next-door"][0])
    assert step.look == "Look at row 2 and the cells alongside it."
    assert step.reason == "Row 2 needs 1 tent, in column 2 or 3."
    assert (step.evidence, step.lines) == ({(1, 1), (1, 2)}, (("row", 1),))


def test_the_pairing_that_a_step_relies_on_is_given():
    step, _, _ = hint_on(EXAMPLES["only-spot"][0])
    assert step.pairs == (((0, 0), (0, 1)),)


def test_a_what_if_is_replayed_up_to_the_contradiction():
    step, _, _ = hint_on(EXAMPLES["what-if"][0])
    assert [frame.text for frame in step.replay] == [
        "Suppose that row 3, column 3 is grass.",
        "The tree at row 2, column 3 has only one spot left, so its tent goes above it.",
        "The tree at row 3, column 2 has only one spot left, so its tent goes to its left.",
        "Tents never touch, so the empty cell next to the tent at row 1, column 3 is grass.",
        "Tents never touch, so the empty cell next to the tent at row 3, column 1 is grass.",
        "The tree at row 1, column 1 has no spot left for its tent. "
        "That cannot be, so row 3, column 3 is a tent.",
    ]
