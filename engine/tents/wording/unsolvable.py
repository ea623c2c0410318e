"""Why a position has no solution, in words."""

from __future__ import annotations

from tents.grid import Cell, Line
from tents.puzzle import Numbers, Puzzle
from tents.rules import CrowdedTrees, Fault, SharedTree
from tents.wording.faults import describe
from tents.wording.names import cell_name, counted, line_name, lines_name

CHESSBOARD = (
    "A number or a tree is misplaced. On a chessboard, each tree on a light cell has its tent on "
    "a dark one, and these numbers cannot put that many tents on dark cells."
)
NO_ONE_PLACE = (
    "Every way of placing the tents breaks a rule, so compare the board with the original."
)


def too_big(line: Line, number: int, room: int) -> str:
    fits = f"room for only {counted(room, 'tent')}" if room else "no room for a tent"
    return f"The number of {line_name(line)} is {number}, but the {line.axis} has {fits}."


def totals_differ(puzzle: Puzzle) -> str:
    count = puzzle.trees.bit_count()
    trees = f"there {'is' if count == 1 else 'are'} {counted(count, 'tree')}"
    return (
        f"The totals differ: the row numbers {_sum(puzzle.rows)}, the column numbers "
        f"{_sum(puzzle.columns)}, and {trees}. Each tree has one tent, so all three must be equal."
    )


def crowded(fault: CrowdedTrees) -> str:
    if fault.spots:
        return describe(fault)
    return f"The tree at {cell_name(min(fault.trees))} is walled in, with no spot for its tent."


def few_in_reach(lines: tuple[Line, ...], need: int, trees: int) -> str:
    return f"{_band(lines, need)}, but only {counted(trees, 'tree')} can have a tent there."


def many_confined(lines: tuple[Line, ...], need: int, trees: int) -> str:
    return f"{_band(lines, need)}, but {counted(trees, 'tree')} can have a tent nowhere else."


def dead_end(fault: Fault) -> str:
    sentence = describe(fault)
    opening = (
        "The tents that are certain cannot each have a tree"
        if isinstance(fault, SharedTree)
        else "Marking only what is certain leads to a dead end"
    )
    return f"{opening}: {sentence[0].lower()}{sentence[1:]}"


def fails_either_way(cell: Cell) -> str:
    return f"With a tent at {cell_name(cell)} or without one, what follows breaks a rule."


def wrong_mark(cell: Cell, *, is_tent: bool, alone: bool, others: int = 0) -> str:
    """`alone` says that the mark is wrong whatever the rest are; `others` more are wrong too."""
    mark = f"your {'tent' if is_tent else 'grass'} at {cell_name(cell)}"
    verdict = "is wrong" if alone else "does not fit with your other marks"
    more = f", and so {'is' if others == 1 else 'are'} {counted(others, 'other mark')}"
    return f"The puzzle can be solved, but {mark} {verdict}{more if others else ''}."


def _sum(numbers: Numbers) -> str:
    return f"add up to {'at least ' if None in numbers else ''}{sum(filter(None, numbers))}"


def _band(lines: tuple[Line, ...], need: int) -> str:
    together = " between them" if len(lines) > 1 else ""
    return f"{lines_name(lines).capitalize()} must hold {counted(need, 'tent')}{together}"
