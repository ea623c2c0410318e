"""What goes on paper, read back from the pages' own SVG."""

import re
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest

import tents
from tents.formats.puzzlink import to_code
from tents.grid import grid_of
from tents.puzzle import Puzzle
from tents.rowsearch import all_solutions
from tents_web.model.game.deck import Choice
from tents_web.model.printing import layout
from tents_web.model.printing.batch import Item, answered, drawn, made
from tents_web.model.printing.pages import pages


def boards(page):
    """Each board on a page as its trees, its tents and its numbers."""

    def cells(board, name):
        uses = board.findall(f"use[@href='#ink-{name}']")
        return {(int(use.get("y")) // 100, int(use.get("x")) // 100) for use in uses}

    return [
        (cells(it, "tree"), cells(it, "tent"), [int(text.text) for text in it.iter("text")])
        for it in ElementTree.fromstring(page).findall("g[@class='printed']")
    ]


def test_puzzles_are_blank_and_the_last_page_has_their_answers_in_order():
    codes = [to_code(tents.generate(8, 8, "easy", seed)) for seed in range(8)]
    items = [*drawn(codes, "easy", 5, Random(1).random), made(Choice(8, 8, "expert"), 1)]
    *puzzle_pages, last = pages(items, with_answers=True)
    blanks = [board for page in puzzle_pages for board in boards(page)]
    assert len({item.puzzle for item in items}) == 6
    for (puzzle, *_), blank, answer in zip(items, blanks, boards(last), strict=True):
        (solution,) = all_solutions(puzzle)
        trees = set(puzzle.grid.cells(puzzle.trees))
        numbers = [it for it in puzzle.rows + puzzle.columns if it is not None]
        assert blank == (trees, set(), numbers)
        assert answer == (trees, set(solution), numbers)
    assert len(pages(items, with_answers=False)) == len(puzzle_pages)
    assert set(re.findall(r'(?:fill|stroke)="([^"]*)"', puzzle_pages[0])) == {
        "#000",
        "#fff",
        "none",
    }


def test_an_answer_is_printed_only_if_there_is_one_and_says_if_it_is_not_alone():
    grid = grid_of(3, 1)
    hopeless, ambiguous = (Puzzle(grid, 0b010, (it,), (None,) * 3) for it in (0, 1))
    assert len(pages([answered(Item(hopeless))], with_answers=True)) == 1
    assert "One of several" in pages([answered(Item(ambiguous))], with_answers=True)[-1]


@pytest.mark.parametrize("count", [1, 2, 4, 6, 12])
def test_boards_stay_on_the_page_and_apart_with_room_for_a_pencil(count):
    for sides in [(side, side) for side in range(1, 51)] + [(1, 50), (50, 1), (9, 30)]:
        grid = grid_of(*sides)
        for scale in layout.TO_SOLVE, layout.TO_READ:
            plan = layout.arranged(grid, count, scale)
            assert plan.cell >= scale.smallest or plan.slots == 1
            numbers = layout.NUMBERS * plan.cell
            boxes = [
                (x - numbers, y - numbers, x + grid.width * plan.cell, y + grid.height * plan.cell)
                for x, y in map(plan.corner, range(plan.slots))
            ]
            for left, top, right, bottom in boxes:
                assert left > -0.01 and right < layout.WIDTH + 0.01
                assert top > layout.HEADER and bottom < layout.HEIGHT - layout.FOOTER + 0.01
            assert all(a[2] < b[0] or a[3] < b[1] for a, b in combinations(boxes, 2))
