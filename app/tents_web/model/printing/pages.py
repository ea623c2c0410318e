"""Pages as SVG, in black and white, from the same drawings as the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tents.grid import Cells
from tents.puzzle import Puzzle
from tents_web.model.art import TENT, TREE, UNIT, Drawing, svg
from tents_web.model.printing.batch import Item
from tents_web.model.printing.layout import (
    HEIGHT,
    NUMBERS,
    TO_READ,
    TO_SOLVE,
    WIDTH,
    Layout,
    Scale,
    arranged,
)

BLACK, WHITE = "#000", "#fff"
INKS = {"leaf": WHITE, "trunk": BLACK, "tent": BLACK, "tent-door": WHITE}
"""Shading is left out. Trees are outlines, to save ink; tents are solid, to stand out."""
RULES = (
    "Give every tree a tent of its own, beside it: above, below, left or right.",
    "Tents never touch, not even at a corner. The numbers count the tents in each row and column.",
)


class Entry(NamedTuple):
    puzzle: Puzzle
    note: str
    tents: Cells = 0


def pages(items: Sequence[Item], with_answers: bool) -> list[str]:
    """Puzzles of one size, then their answers. The first page defines the art for all."""
    if not items:
        return []
    puzzles = [Entry(item.puzzle, _kind(item)) for item in items]
    bodies = [("Tents", _rules() + boards) for boards in _paged(puzzles, TO_SOLVE)]
    if with_answers and all(item.answers for item in items):
        answers = [
            Entry(puzzle, "One of several" if others else "", tents)
            for puzzle, _, (tents, *others) in items
        ]
        title = "Answers" if len(items) > 1 else "Answer"
        bodies += ((title, boards) for boards in _paged(answers, TO_READ))
    return [_page(title, body, at + 1, len(bodies)) for at, (title, body) in enumerate(bodies)]


def _paged(entries: list[Entry], scale: Scale) -> list[str]:
    layout = arranged(entries[0].puzzle.grid, len(entries), scale)
    boards = [
        _board(layout, at % layout.slots, entry, f"No. {at + 1}" if len(entries) > 1 else "")
        for at, entry in enumerate(entries)
    ]
    return ["".join(boards[at : at + layout.slots]) for at in range(0, len(boards), layout.slots)]


def _kind(item: Item) -> str:
    return f"{item.puzzle.width}×{item.puzzle.height} {item.level.title()}".strip()


def _page(title: str, body: str, number: int, count: int) -> str:
    art = _inked("tree", TREE) + _inked("tent", TENT)
    folio = f"Page {number} of {count}"
    return (
        f'<svg class="page" viewBox="-1 0 {WIDTH + 2} {HEIGHT}" role="img" '
        f'aria-label="{folio}: {title}" fill="{BLACK}">{f"<defs>{art}</defs>" * (number == 1)}'
        '<use href="#ink-tree" transform="scale(.12)"/>'
        '<use href="#ink-tent" transform="translate(10 1.2) scale(.11)"/>'
        f'<text x="23" y="10.2" font-size="8.5" font-weight="850">{title}</text>{body}'
        f'<text x="{WIDTH / 2}" y="{HEIGHT - 1}" font-size="2.8" text-anchor="middle">'
        f"{folio if count > 1 else ''}</text></svg>"
    )


def _inked(name: str, drawing: Drawing) -> str:
    shapes = svg(tuple(shape for shape in drawing if shape.colour in INKS), INKS.__getitem__)
    return (
        f'<g id="ink-{name}" stroke="{BLACK}" stroke-width="3.5" stroke-linejoin="round">'
        f"{shapes}</g>"
    )


def _rules() -> str:
    return "".join(
        f'<text x="{WIDTH}" y="{5.8 + 4.4 * at}" font-size="3" text-anchor="end">{line}</text>'
        for at, line in enumerate(RULES)
    )


def _board(layout: Layout, at: int, entry: Entry, number: str) -> str:
    puzzle, note, tents = entry
    (x, y), cell, grid = layout.corner(at), layout.cell, puzzle.grid
    width, height, scale = grid.width * UNIT, grid.height * UNIT, cell / UNIT
    lines = "".join(f"M{column * UNIT} 0v{height}" for column in range(1, grid.width))
    lines += "".join(f"M0 {row * UNIT}h{width}" for row in range(1, grid.height))
    hairline = min(0.18 / scale, 3.5)
    pictures = "".join(
        f'<use href="#ink-{name}" x="{column * UNIT}" y="{row * UNIT + 1}"/>'
        for name, cells in (("tree", puzzle.trees), ("tent", tents))
        for row, column in grid.cells(cells)
    )
    return (
        f'<text x="{x:.2f}" y="{y - NUMBERS * cell - 2:.2f}" font-size="3.6">'
        f'<tspan font-weight="900">{number}</tspan>{" · " * bool(number and note)}{note}</text>'
        f'<g class="printed" transform="translate({x:.2f} {y:.2f}) scale({scale:.5f})">'
        f'<g fill="none" stroke="{BLACK}"><path d="{lines}" stroke-width="{hairline:.2f}"/>'
        f'<path d="M0 0h{width}v{height}H0z" stroke-width="{3 * hairline:.2f}"/></g>'
        f'{pictures}<g font-size="{52 if cell > 6 else 66}" font-weight="750" text-anchor="middle">'
        f"{_numbers(puzzle)}</g></g>"
    )


def _numbers(puzzle: Puzzle) -> str:
    beside = -NUMBERS * UNIT / 2 - 2
    places = [(beside, (row + 0.5) * UNIT) for row in range(puzzle.height)]
    places += [((column + 0.5) * UNIT, beside) for column in range(puzzle.width)]
    return "".join(
        f'<text x="{x:g}" y="{y:g}" dy=".35em">{number}</text>'
        for (x, y), number in zip(places, puzzle.rows + puzzle.columns, strict=True)
        if number is not None
    )
