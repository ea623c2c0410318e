"""Everything that a board shows, for the canvas and the accessible grid alike."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, count
from operator import eq, ne
from typing import Literal, NamedTuple

from tents.grid import Cell, Cells, Line
from tents.puzzle import Position, Puzzle
from tents.rules import CrowdedTrees, Fault, LoneTent, SharedTree, TouchingTents
from tents.step import Step

Link = tuple[Cell, Cell]
"""A tree and its tent."""

NumberState = Literal["plain", "satisfied", "faulty", "cited"]
Number = tuple[int | None, NumberState]

_STATE_IF_MET: dict[bool, NumberState] = {False: "plain", True: "satisfied"}
_COUNTS_CELLS = {
    "last-cells",
    "exact-fit",
    "missing-number",
    "shared-tree",
    "tree-group",
    "line-pair",
}
"""These count the cells that they then fill, which a step leaves out of its evidence."""


class Alarms(NamedTuple):
    """Where the faults of a position show."""

    cells: Cells = 0
    lines: frozenset[Line] = frozenset()
    touching: tuple[tuple[Cell, Cell], ...] = ()


class Pointing(NamedTuple):
    """What an explanation points at."""

    evidence: Cells = 0
    changed: Cells = 0
    lines: tuple[Line, ...] = ()
    pairs: tuple[Link, ...] = ()
    ghost_tents: Cells = 0
    """Marks that are only supposed."""
    ghost_grass: Cells = 0
    clash: bool = False
    """Whether the evidence is a contradiction."""


class Scene(NamedTuple):
    position: Position
    alarms: Alarms = Alarms()
    pointing: Pointing = Pointing()
    links: frozenset[Link] = frozenset()
    crosses: Cells = 0
    crossed_links: frozenset[Link] = frozenset()
    sprigs: Cells = 0
    """Grass that the player cannot change."""
    lit: bool = False
    numbered: bool = True
    """False where a screen lays its own fields over the numbers."""

    def numbers(self) -> tuple[Number, ...]:
        """Each line's number and its state: the rows, then the columns."""
        puzzle, tents, _ = self.position
        return _numbers(puzzle, tents, self.alarms.lines, self.pointing.lines)


@lru_cache(maxsize=1)
def _numbers(
    puzzle: Puzzle, tents: Cells, faulty: frozenset[Line], cited: tuple[Line, ...]
) -> tuple[Number, ...]:
    grid, wanted = puzzle.grid, puzzle.rows + puzzle.columns
    states = list(map(_STATE_IF_MET.__getitem__, map(eq, grid.tally(tents), wanted)))
    for line in cited:
        states[grid.rank(line)] = "cited"
    for line in faulty:
        states[grid.rank(line)] = "faulty"
    return tuple(zip(wanted, states, strict=True))


def renumbered(old: Sequence[Number], new: Sequence[Number]) -> list[int]:
    """The places at which two scenes' numbers differ."""
    return list(compress(count(), map(ne, old, new)))


def alarms(position: Position, faults: Sequence[Fault]) -> Alarms:
    cells: list[Cell] = []
    lines, touching = [], []
    for fault in faults:
        match fault:
            case LoneTent(tent):
                cells.append(tent)
            case TouchingTents(first, second):
                cells += first, second
                touching.append((first, second))
            case SharedTree(group, _) | CrowdedTrees(group, _):
                cells += group
            case _:
                lines.append(fault.line)
    return Alarms(position.grid.mask(cells), frozenset(lines), tuple(touching))


def pointing_at(position: Position, step: Step) -> Pointing:
    mask = position.grid.mask
    changed = mask(step.tents | step.grass)
    return Pointing(mask(step.evidence) & ~changed, changed, step.lines, step.pairs)


def reasoning(position: Position, step: Step) -> Pointing:
    """What a step's reason speaks of, short of the move."""
    pointing = pointing_at(position, step)
    counted = position.grid.mask(step.tents) if step.technique in _COUNTS_CELLS else 0
    return pointing._replace(evidence=pointing.evidence | counted, changed=0)


def replaying(position: Position, what_if: Step, frame: int) -> Pointing:
    """A what-if up to one frame of its replay, with the marks so far as ghosts."""
    mask = position.grid.mask
    so_far = what_if.replay[: frame + 1]
    return pointing_at(position, so_far[-1])._replace(
        ghost_tents=mask(tent for step in so_far for tent in step.tents),
        ghost_grass=mask(cell for step in so_far for cell in step.grass),
        clash=frame == len(what_if.replay) - 1,
    )
