"""What each lesson says. The titles and their order are the hinter's."""

from __future__ import annotations

from typing import NamedTuple

from tents.wording.titles import TITLES


class Lesson(NamedTuple):
    gist: str
    """One line, for the list."""
    idea: str
    tip: str
    """How to spot it in a game."""
    task: str
    """What practice asks for."""


LESSONS = {
    "no-tree": Lesson(
        "No tree, no tent.",
        "Every tent shares an edge with its tree. So a cell with no tree above, below, left or "
        "right of it is grass. A tree at its corner does not count.",
        "Do this first, and just once: the trees never move.",
        "Put grass on every empty cell that has no tree beside it.",
    ),
    "zero-line": Lesson(
        "A 0 is all grass.",
        "A row or column numbered 0 has no tents, so all its empty cells are grass.",
        "Press the 0, and the whole line is grassed for you.",
        "Grass every line that is numbered 0.",
    ),
    "around-tent": Lesson(
        "Tents never touch.",
        "Tents never touch, not even at a corner. So the cells around a tent are grass: "
        "up to eight of them.",
        "Make it a habit after every tent. The corners are the ones that get forgotten.",
        "Find a tent with empty cells around it, and grass them.",
    ),
    "full-line": Lesson(
        "The rest of a full line is grass.",
        "Once a row or column has as many tents as its number, the rest of it is grass.",
        "After each tent, check its row and its column. A number fades when it is met.",
        "Find a line that has all its tents, and grass the rest of it.",
    ),
    "last-cells": Lesson(
        "As many cells as tents to place.",
        "When a line has only as many empty cells as it still needs tents, each of them is a tent.",
        "After laying grass, count what is left in the lines that it crossed.",
        "Find a line with just enough empty cells, and pitch its tents.",
    ),
    "only-spot": Lesson(
        "One place left for a tree’s tent.",
        "Every tree needs a tent of its own. If only one cell beside it is free, the tent goes "
        "there. A tent that belongs to another tree is no help.",
        "Trees on an edge or in a corner run out of spots first.",
        "Find a tree with one spot left, and pitch its tent.",
    ),
    "exact-fit": Lesson(
        "Gaps with no room to spare.",
        "A gap of 1 or 2 empty cells holds one tent, and a gap of 3 or 4 holds two. If a line "
        "needs all that its gaps can hold, each odd gap fills from its ends: tent, space, tent.",
        "Start with the biggest numbers. Halve each gap, round up, and add.",
        "Find a line with no room to spare, and pitch the tents in its odd gaps.",
    ),
    "owned-tree": Lesson(
        "One tent each, and no more.",
        "A tent that can belong to only one tree uses that tree up. The tree’s other spots are "
        "grass, unless another tree could still use them.",
        "Drag from a tree to its tent to link them, and you can see which trees are taken.",
        "Find a tree that has its tent, and grass the cells that are left with no tree.",
    ),
    "next-door": Lesson(
        "Either way, that cell is touched.",
        "You may know that a tent is in one of two cells of a line, but not which. A cell in the "
        "next line that touches both is grass either way.",
        "Look for a gap of two in a line with no room to spare, or a 1 with its cells close by.",
        "Find a line whose tents must touch cells next door, and grass those cells.",
    ),
    "tree-corner": Lesson(
        "Two spots, one corner.",
        "When a tree has just two spots, at a right angle, the corner cell between them touches "
        "both. Wherever the tent goes, that corner is grass.",
        "Look again at any tree that has just lost a spot.",
        "Find a tree with two spots at a right angle, and grass the corner between them.",
    ),
    "missing-number": Lesson(
        "Count the trees, then subtract.",
        "There are as many tents as trees. Take the row numbers from the number of trees, and "
        "what is left belongs to the rows with no number. Columns work the same way.",
        "Expert boards hide several numbers. Those lines share what is left.",
        "Work out the missing number, and mark what follows from it.",
    ),
    "tree-in-line": Lesson(
        "Some trees use up a line.",
        "A tree with all its spots in one line must have its tent there. If such trees take all "
        "the tents that the line needs, its other cells are grass.",
        "Look for a tree whose only spots are on opposite sides, in a line with a small number.",
        "Find a line that is used up by trees tied to it, and grass what they rule out.",
    ),
    "trees-in-reach": Lesson(
        "A line needs every tree near it.",
        "Each tent in a line needs a tree of its own, in the line or next to it. If there are only "
        "just enough of those trees, every one of them has its tent in that line.",
        "Where a number is big, count the trees that could serve it, not only the cells.",
        "Find a line that needs every tree in reach, and mark what follows.",
    ),
    "shared-tree": Lesson(
        "Two cells that count as one.",
        "If two cells have no tree but the one between them, only one can be a tent. Count them "
        "as one, and their line may have no room to spare.",
        "Look for empty, tree, empty in a line that seems to have one place too many.",
        "Find a line where two cells share one tree, and mark what follows.",
    ),
    "tree-group": Lesson(
        "Neighbours with little to share.",
        "Two trees with two spots between them need both, and three with three need all three. "
        "With one spot to spare, two spots that touch count as one, and no tent may block two.",
        "Look where trees stand close and share their spots.",
        "Find a few trees that are short of spots, and mark what follows.",
    ),
    "line-pair": Lesson(
        "A 2×2 block holds one tent.",
        "Any two cells in a 2×2 block touch, so it holds one tent at most. Add the numbers of two "
        "neighbouring lines. If their empty cells fit in that many blocks, each block has a tent.",
        "Look for two big numbers side by side.",
        "Find two neighbouring lines with no room to spare, and mark what follows.",
    ),
    "line-band": Lesson(
        "Count trees across several lines.",
        "Add the numbers of a few neighbouring lines, and treat them as one. If just enough trees "
        "can reach them, each has its tent there. If enough are tied to them, no other tree does.",
        "Start at an edge of the board, where trees can come from one side only.",
        "Count the trees against two to four neighbouring lines, and mark what follows.",
    ),
    "what-if": Lesson(
        "Try it, and see what breaks.",
        "Suppose a tent in one cell, and follow the simple steps in your head. If a rule breaks, "
        "the cell is grass. Supposing grass works too. It is a proof, not a guess.",
        "Try a tree with two spots, or a cell that would take room from a tight line.",
        "Find a cell where a tent, or grass, would soon break a rule. Mark it the other way.",
    ),
}

CHAPTERS = {
    "easy": ("Easy", "These eight solve every Easy puzzle."),
    "medium": ("Medium", "Rule a cell out before you know where the tent goes."),
    "hard": ("Hard", "Count trees against room. When all else fails, ask “what if?”"),
}
"""Each level's heading and the line under it."""

ORDER = [slug for slug in TITLES if slug in LESSONS]


def following(slug: str) -> str | None:
    return next(iter(ORDER[ORDER.index(slug) + 1 :]), None)
