import random

from boards import board
from solver_tab import SolverTab

import tents
from tents.formats.puzzlink import to_code
from tents.puzzle import Position
from tents.rating import rate
from tents.search import solutions
from tents_web.model.solver.editor import EXAMPLE, DraftEditor
from tents_web.model.solver.maker import Maker

TREES = """
    . T . . . .
    . . . . T .
    T . . . . .
    . . . T . .
    . . . . . T
    . T . . . .
"""


def drawn(position):
    tab = SolverTab()
    tab.do(DraftEditor.load, position)
    return tab, Maker(tab.solver, tab.explainer.verdict, random.Random(1).random)


def unnumbered(picture):
    grid = board(picture).grid
    return board(picture, [None] * grid.height, [None] * grid.width)


def test_a_made_puzzle_has_one_solution_that_keeps_the_tent_and_hides_it():
    drawing = unnumbered(TREES).marked(tents=1)
    tab, maker = drawn(drawing)
    for again in False, True:
        maker.make("easy", again)
        position = tab.editor.draft.position
        (solution,) = solutions(position)
        assert (position.trees, position.tents, solution & 1) == (drawing.trees, 0, 1)
        assert tab.caption.text == "This puzzle is Easy."
    assert not tab.helped


def test_after_a_reload_the_same_trees_can_be_given_other_numbers():
    tab, maker = drawn(unnumbered(TREES))
    maker.make("easy")
    first = tab.editor.draft.position
    tab.reload()
    tab.explainer.verdict()
    assert "make-again" in tab.caption.offers
    made = set()
    for seed in range(4):
        Maker(tab.solver, tab.explainer.verdict, random.Random(seed).random).make("easy", True)
        made.add(tab.editor.draft.position)
    assert made - {first}
    assert all(it.trees == first.trees and len(solutions(it)) == 1 for it in made)


def test_crowded_trees_are_pointed_at_and_can_be_thinned_out():
    drawing = unnumbered("T T . .\nT . . .\n. . . T")
    tab, maker = drawn(drawing)
    maker.make("easy")
    assert tab.editor.draft.position == drawing
    surplus = tab.scene.highlights.changed
    crowded = tab.scene.highlights.evidence | surplus
    assert (crowded & 1, crowded & drawing.grid.bit((2, 3))) == (1, 0)
    maker.accept()
    assert tab.editor.draft.position.trees == drawing.trees ^ surplus != drawing.trees
    assert len(solutions(tab.editor.draft.position)) == 1


def test_the_numbers_are_counted_from_the_tents():
    tab, maker = drawn(unnumbered("A T .\n. . .\n. T A"))
    maker.count_numbers()
    assert tab.editor.draft.texts == tuple("101101")


def test_a_change_that_leaves_one_solution_is_offered_before_it_is_made():
    start = tents.read("  1 0 1\n1 . T .\n0 . . .\n1 . T .")
    tab, maker = drawn(start)
    tab.explainer.answer()
    assert "make-unique" in tab.caption.offers
    maker.find_amendment()
    assert (tab.scene.position, tab.caption.offers) == (start, ("amend",))
    maker.accept()
    assert len(solutions(tab.editor.draft.position)) == 1
    assert tab.caption.title == "One solution"


def test_the_level_is_given_without_the_answer_and_is_no_help():
    tab = SolverTab(argument=EXAMPLE)
    tab.explainer.verdict()
    puzzle = tab.editor.draft.position.puzzle
    assert (to_code(puzzle), rate(puzzle).level) == (EXAMPLE, "hard")
    assert (tab.scene.position, tab.caption.text) == (Position(puzzle), "This puzzle is Hard.")
    assert tab.caption.detail.startswith("Techniques, hardest first: What if?")
    assert not tab.helped
