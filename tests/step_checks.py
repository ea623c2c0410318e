"""What must hold of any step: its sentences are short and true, and its drawing matches them."""

import re

from boards import neighbours

from tents.grid import Line

MOST_WORDS = 25
COUNTS_ROOM = {"last-cells", "exact-fit", "shared-tree", "line-pair"}
COUNTS_CELLS = {*COUNTS_ROOM, "missing-number", "tree-group"}

_CELL = re.compile(r"row (\d+), column (\d+)")
_LINES = re.compile(r"\b(row|column) (\d+)|\b(row|column)s (\d+) (?:and|to) (\d+)", re.IGNORECASE)


def check_step(position, step):
    _check_form(step)
    if not step.replay:
        _check_figures(position, step)
        _check_regions(position, step)
        return
    position = step.replay_from or position
    for frame in step.replay:
        if frame.technique == step.technique:
            _check_form(frame)
        else:
            check_step(position, frame)
        position = frame.played(position)


def named_in(text):
    """The lines and the cells that an English text names by index."""
    cells = {(int(row) - 1, int(column) - 1) for row, column in _CELL.findall(text)}
    lines = {
        Line((axis or axes).lower(), at)
        for axis, index, axes, first, last in _LINES.findall(_CELL.sub("", text))
        for at in range(int(index or first) - 1, int(index or last))
    }
    return lines, cells


def _check_form(step):
    texts = step.look, step.reason, step.text
    for text, places in zip(
        texts, (step.look_places, step.reason_places, step.text_places), strict=True
    ):
        assert re.fullmatch(r"[A-Z0-9].*\.", text)
        assert len(text.split()) <= MOST_WORDS, text
        assert not re.search(r"\b1 (tent|tree|cell|spot|step)s|needs? 0|None|  |[{}]", text)
        assert places == named_in(text), text


def _check_figures(position, step):
    grid, puzzle = position.grid, position.puzzle
    for kind, row, column in re.findall(r"he (tree|tent) at row (\d+), column (\d+)", step.text):
        there = position.trees if kind == "tree" else position.tents
        assert there & grid.bit((int(row) - 1, int(column) - 1))
    total = sum(puzzle.number(line) or 0 for line in step.lines)
    cited = position.tents & grid.mask_of_lines(step.lines)
    placed = (cited & grid.mask_of_lines(it for it in step.lines if puzzle.number(it))).bit_count()
    for need in re.findall(r"still needs? (\d+)", step.text):
        assert int(need) == total - placed
        assert step.text_places.lines == set(step.lines)
    for number in re.findall(r"(?:already has its|s? \d+ takes?|total) (\d+) tent", step.text):
        assert int(number) == total + cited.bit_count() - placed
    for count in re.findall(r"(\d+) empty cell", step.text):
        assert int(count) == len(step.tents | step.grass)
    for taken, left in re.findall(r"take (\d+), leaving (\d+)", step.text):
        assert int(taken) + int(left) == position.trees.bit_count()
        assert (
            total <= int(taken) <= total + (position.tents & grid.mask(step.evidence)).bit_count()
        )
    if "outlined" in step.text:
        is_plural = "outlined cells" in step.text or "any outlined" in step.text
        assert is_plural == (len(step.tents | step.grass) > 1)
    for tree, tent in step.pairs:
        assert tent in neighbours(tree)
        assert position.trees & grid.bit(tree)
        assert position.tents & grid.bit(tent)


def _check_regions(position, step):
    grid = position.grid
    covered = [cell for region in step.regions for cell in region.cells]
    if step.technique in COUNTS_CELLS:
        assert step.tents <= set(covered)
    if step.technique in COUNTS_ROOM:
        need = re.search(r"needs? (\d+)", step.text)[1]
        assert sum(region.room for region in step.regions) == int(need)
        assert len(covered) == len(set(covered))
        assert not position.open & grid.mask_of_lines(step.lines) & ~grid.mask(covered)
    for kind, cells, room in step.regions:
        assert cells
        if kind == "trees":
            assert not grid.mask(cells) & ~position.trees
            for count in re.findall(r"(\d+) trees?\b", step.text):
                assert int(count) == len(cells), step.text
        if kind == "block" and step.technique != "shared-tree":
            assert room == 1
            assert all(max(axis) - min(axis) <= 1 for axis in zip(*cells, strict=True))
