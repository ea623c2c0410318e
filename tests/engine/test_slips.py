from random import Random

import pytest
from boards import board
from mistakes import agreeing

import tents
from tents.diagnosis import why_unsolvable
from tents.grid import Line, each
from tents.puzzle import Position
from tents.slips import likely_slips
from tents.stopping import Stopped

EXAMPLE = tents.parse("6/5/20102120202i146291")


def miscopied(puzzle, rng):
    grid, trees, rows, _ = puzzle
    tree, at = rng.choice(list(each(trees))), rng.randrange(puzzle.height - 1)
    for cell in each(grid.beside(tree) & ~trees):
        yield puzzle._replace(trees=trees ^ tree ^ cell)
        yield puzzle._replace(trees=trees | cell)
    yield puzzle._replace(trees=trees ^ tree)
    yield puzzle._replace(rows=(*rows[:at], rows[at] + 1, *rows[at + 1 :]))
    yield puzzle._replace(rows=(*rows[:at], rows[at + 1], rows[at], *rows[at + 2 :]))


def test_the_slip_that_was_made_is_found_and_every_mend_has_one_solution():
    rng, kinds = Random(5), set()
    for seed in range(25):
        original = tents.generate(5, 6, "easy", seed=seed).turned(seed % 8)
        for copy in miscopied(original, rng):
            copy = copy.turned(orientation := rng.randrange(8))
            if not tents.solve(copy):
                slips = likely_slips(copy)
                assert original.turned(orientation) in [slip.mended for slip in slips]
                assert all(len(agreeing(Position(slip.mended))) == 1 for slip in slips)
                kinds |= {slip.kind for slip in slips}
    assert len(kinds) == 5


def test_a_wrong_number_is_named_with_its_correction():
    text, _, lines = why_unsolvable(Position(EXAMPLE._replace(columns=(2, 0, 4, 0, 2, 1))))
    assert "would have one solution if the number of column 3 were 1." in text
    assert lines == (Line("column", 2),)


def test_several_suspects_are_pointed_at():
    position = board(
        """
        . T . . .
        . . . . .
        . . . . .
        . . . . .
        """,
        [1, 0, 0, 1],
        [1, 0, 0, 0, 1],
    )
    text, cells, _ = why_unsolvable(position)
    assert text.startswith(
        "Check for a missing tree at row 3, column 5 and row 4, column 4: "
        "one correction would be enough."
    )
    assert cells == {(2, 4), (3, 3)}


def test_no_guess_is_made_where_the_numbers_say_too_little():
    puzzle = tents.generate(12, 12, "easy", seed=1)
    loose = puzzle._replace(rows=(7, *[None] * 11), columns=(None,) * 12)
    assert not tents.solve(loose)
    assert likely_slips(loose) == []


def test_the_hunt_can_be_stopped():
    with pytest.raises(Stopped):
        likely_slips(EXAMPLE._replace(trees=EXAMPLE.trees & EXAMPLE.trees - 1), lambda: True)
