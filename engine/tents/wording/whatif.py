"""A what-if as a step with its replay, and the reveal that is left when no what-if works."""

from __future__ import annotations

from tents.grid import Cell, Cells, Line
from tents.rules import (
    CrowdedTrees,
    Fault,
    LineOver,
    LineShort,
    LoneTent,
    SharedTree,
    TouchingTents,
    faults,
)
from tents.step import Step
from tents.techniques.board import Board
from tents.techniques.whatif import WhatIf
from tents.wording.basic import use_step
from tents.wording.faults import describe
from tents.wording.names import cell_name, counted, line_name, listed, sentence
from tents.wording.steps import told


def what_if_step(board: Board, what_if: WhatIf) -> Step:
    tent, grass, consequences = what_if
    where = cell_name(board.grid.cell(tent | grass))
    supposed, answer = ("a tent", "grass") if tent else ("grass", "a tent")
    frames = [_frame(f"Suppose that {where} is {supposed}.", *_marks(board, tent, grass))]
    trial = board.copy()
    trial.mark(tent, grass)
    for use in consequences:
        trial.review()
        frames.append(use_step(trial, use))
        use.play(trial)
    fault = min(faults(trial.position), key=lambda fault: len(_culprits(fault)[0]))
    cells, lines = _culprits(fault)
    ending = _frame(f"{describe(fault)} That cannot be, so {where} is {answer}.")
    frames.append(ending._replace(evidence=cells, lines=lines))
    at_once = all(use.source == tent for use in consequences)
    later = "" if at_once else f", {counted(len(consequences), 'step')} later,"
    outcome = f"would{later} {_harm(fault)}"
    return Step(
        "what-if",
        tents=frames[0].grass,
        grass=frames[0].tents,
        look=f"Look at {where}, and try {supposed} there.",
        reason=sentence(f"{supposed} at {where} {outcome}"),
        text=sentence(f"{where} must be {answer}: {supposed} there {outcome}"),
        evidence=cells - frames[0].tents - frames[0].grass,
        lines=lines,
        replay=tuple(frames),
    )


def reveal_step(board: Board, tent: Cells) -> Step:
    where = cell_name(board.grid.cell(tent))
    return told(
        board,
        "reveal",
        f"at {where}",
        "no deduction is left that can be explained",
        f"so this tent is given away: {where}",
        tents=tent,
    )


def _marks(board: Board, *marks: Cells) -> list[frozenset[Cell]]:
    return [frozenset(board.grid.cells(cells)) for cells in marks]


def _frame(
    text: str, tents: frozenset[Cell] = frozenset(), grass: frozenset[Cell] = frozenset()
) -> Step:
    return Step("what-if", tents, grass, look=text, reason=text, text=text)


def _culprits(fault: Fault) -> tuple[frozenset[Cell], tuple[Line, ...]]:
    match fault:
        case LoneTent() | TouchingTents():
            return frozenset(fault), ()
        case SharedTree(group, partners) | CrowdedTrees(group, partners):
            return group | partners, ()
        case LineOver() | LineShort():
            return frozenset(), (fault.line,)


def _harm(fault: Fault) -> str:
    """A fault as the end of "A tent here would …"."""
    match fault:
        case LoneTent():
            return "have no tree"
        case TouchingTents(first, _):
            return f"make two tents touch at {cell_name(first)}"
        case SharedTree(tents, trees) if len(trees) == 1:
            return f"leave {len(tents)} tents sharing the tree at {cell_name(min(trees))}"
        case SharedTree(tents, trees):
            return f"leave {len(tents)} tents with only {len(trees)} trees"
        case CrowdedTrees(trees, spots) if not spots:
            return f"leave no spot for the tree at {cell_name(min(trees))}"
        case CrowdedTrees(trees, _) if len(trees) == 2:
            return f"leave one spot for the trees at {listed(map(cell_name, sorted(trees)))}"
        case CrowdedTrees(trees, spots):
            return f"leave {len(trees)} trees with only {counted(len(spots), 'spot')} between them"
        case LineOver(line, number, _):
            return f"give {line_name(line)} more than its {counted(number, 'tent')}"
        case LineShort(line, number, _, _):
            return f"leave {line_name(line)} without room for its {counted(number, 'tent')}"
