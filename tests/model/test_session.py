"""A game as the player meets it, short of a browser."""

from random import Random

import pytest
from boards import board, brute_force, random_puzzle
from fakes import FakeTime

import tents
from tents.grid import Line
from tents.puzzle import Puzzle
from tents_web.model.game import coach
from tents_web.model.game.advice import Review
from tents_web.model.game.clock import reading
from tents_web.model.game.saves import Game
from tents_web.model.game.session import Session
from tents_web.model.gestures import Abandon, Drag, NumberTap, Tap
from tents_web.model.labels import cell_label
from tents_web.model.marking.history import History
from tents_web.model.marking.marks import Marks
from tents_web.model.settings import Settings

PUZZLE = tents.parse("6/5/20102120202i146291")
SOLUTION = [(0, 0), (0, 4), (2, 2), (2, 4), (4, 0), (4, 5)]


def playing(puzzle=PUZZLE, *gestures, now=None, **settings):
    session = Session(Game("", History(puzzle)), Settings(**settings), now or FakeTime())
    for gesture in gestures:
        session.gesture(gesture)
    return session


def marks(session):
    position = session.scene.position
    return position.grid.cells(position.tents), position.grid.cells(position.grass)


def along(*columns, **options):
    return Drag(tuple((0, column) for column in columns), **options)


A, B = Tap((0, 0)), Tap((0, 2))


@pytest.mark.parametrize(
    ("gestures", "settings", "expected"),
    [
        ([A], {}, "A . . T . ."),
        ([A, A], {}, "~ . . T . ."),
        ([A, A, A], {}, ". . . T . ."),
        ([Tap((0, 3))], {}, ". . . T . ."),
        ([A], {"grass_first": True}, "~ . . T . ."),
        ([A, A], {"grass_first": True}, "A . . T . ."),
        ([A, B, B], {"grass_only": True}, "~ . . T . ."),
        ([along(3, 4), Tap((0, 4))], {"grass_only": True}, ". . . T A ."),
        ([Tap((0, 0), secondary=True)], {}, "~ . . T . ."),
        ([B, along(0, 1, 2, 3, 4)], {}, "~ ~ A T ~ ."),
        ([B, along(2, 1, 0)], {}, "~ ~ A T . ."),
        ([B, along(0, 1, 2, 3, 4), along(1, 2, 3, 4, 5)], {}, "~ . A T . ."),
        ([along(3, 4)], {}, ". . . T A ."),
        ([along(3, 4)], {"grass_only": True}, ". . . T A ."),
        ([along(3, 4, 5)], {}, ". . . T ~ ~"),
        ([along(3, 4, 3)], {}, ". . . T . ."),
        ([along(0, 1, released=False), Abandon()], {}, ". . . T . ."),
        ([NumberTap(Line("row", 0))], {}, ". . . T . ."),
        ([A, NumberTap(Line("row", 0))], {}, "A ~ ~ T ~ ~"),
        ([Tap((0, 1))], {"auto_grass": True}, "~ A ~ T . ."),
        ([Tap((0, 1)), Tap((0, 1))], {"auto_grass": True}, ". ~ . T . ."),
    ],
)
def test_gestures_give_this_row(gestures, settings, expected):
    puzzle = board(". . . T . .", rows=[1], columns=[None, None, 0, None, 0, None]).puzzle
    position = playing(puzzle, *gestures, **settings).scene.position
    assert position[1:] == board(expected)[1:]


def test_automatic_grass_goes_with_its_tents_in_whatever_order_they_go():
    rng, grid = Random(3), PUZZLE.grid
    for _ in range(200):
        session = playing(auto_grass=True)
        session.mark(own := rng.choice(grid.cells(grid.all ^ PUZZLE.trees)), "grass")
        pitched = []
        for _ in range(3):
            pitched.append(rng.choice(grid.cells(session.history.position.open)))
            session.gesture(Tap(pitched[-1]))
        for cell in rng.sample(pitched, 3):
            session.gesture(Tap(cell))
            session.gesture(Tap(cell))
        assert marks(session) == ([], [own])


def test_one_hint_takes_back_a_wrong_tent_with_its_automatic_grass():
    session = playing(PUZZLE, Tap((1, 1)), auto_grass=True)
    session.nudge(advice := coach.advise(session.history))
    assert session.scene.highlights.lines == (Line("row", 1),)
    session.hint(advice)
    assert "The tent at row 2, column 2 is a mistake" in session.message.text
    assert marks(session) == ([], [])


def test_a_drag_is_one_move_and_its_preview_none():
    session = playing(PUZZLE, Drag(((1, 0), (1, 1)), released=False))
    assert marks(session) == ([], [(1, 0), (1, 1)])
    assert not session.history.moves
    session.gesture(Drag(((1, 0), (1, 1), (2, 1))))
    session.undo()
    assert marks(session) == ([], [])


def test_a_link_goes_with_its_tent_and_comes_back_with_undo():
    session = playing(PUZZLE, along(1, 0))
    label = "Row 1, column 2: tree, linked to the tent on the left"
    assert cell_label(session.scene, (0, 1)) == label
    session.gesture(A)
    assert not session.scene.links
    session.undo()
    assert session.scene.links == {((0, 1), (0, 0))}


def test_check_marks_a_link_that_no_pairing_has_but_the_win_stands():
    session = playing(PUZZLE, Drag(((2, 3), (2, 2))), Drag(((0, 3), (0, 4))))
    assert coach.review(session.history) == Review(0, {((2, 3), (2, 2))})
    for cell in set(SOLUTION) - {(2, 2), (0, 4)}:
        session.gesture(Tap(cell))
    assert session.is_solved


def test_either_pairing_of_one_tent_set_is_right():
    puzzle = board(". T .\nT . T\n. T .", [2, 0, 2], [2, 0, 2]).puzzle
    for tree in (0, 1), (1, 0):
        assert coach.review(playing(puzzle, Drag((tree, (0, 0)))).history) == Review()


def test_crosses_last_until_the_next_move_and_faults_can_wait_for_check():
    session = playing(PUZZLE, Tap((3, 2)), live_faults=False)
    assert not session.scene.faults.cells and not session.message.text
    session.check(coach.review(session.history))
    assert cell_label(session.scene, (3, 2)) == "Row 4, column 3: tent, fault, mistake"
    session.gesture(A)
    assert cell_label(session.scene, (3, 2)) == "Row 4, column 3: tent"
    assert session.game.helped


def test_a_hint_takes_back_one_mistake_the_oldest_first():
    session = playing(PUZZLE, Tap((4, 3)), A, A)
    session.hint(coach.advise(session.history))
    assert marks(session) == ([], [(0, 0)])
    assert session.message.text == "The tent at row 5, column 4 is a mistake, so it is taken back."
    session.undo()
    assert marks(session) == ([(4, 3)], [(0, 0)])


def test_a_nudge_comes_in_three_stages_and_counts_as_one_hint():
    session, said = playing(), []
    advice = coach.advise(session.history)
    for _ in range(3):
        assert not session.history.moves
        session.nudge(advice)
        said.append(session.message.text)
    assert said == [advice.step.look, advice.step.reason, advice.step.text]
    assert session.history.marks == advice.marks
    assert len(session.game.hints) == 1


def test_rewind_passes_over_a_mistake_that_was_put_right():
    session = playing(PUZZLE, Tap((1, 0)), Tap((1, 0)), A, Tap((4, 3)), Tap((2, 2)))
    session.rewind(coach.rewound(session.history))
    assert marks(session) == ([(0, 0)], [(1, 0)])


def test_a_board_with_all_its_tents_is_never_wrong_in_silence():
    session = playing(PUZZLE, *map(Tap, [(0, 2), *SOLUTION[1:]]), live_faults=False)
    assert session.message.text == "That is enough tents, but some are wrong. Try Check."


def test_restart_can_be_undone():
    session = playing(PUZZLE, A)
    session.restart()
    assert marks(session) == ([], [])
    session.undo()
    assert marks(session) == ([(0, 0)], [])


def test_with_several_solutions_the_move_that_ruled_out_the_last_is_blamed():
    puzzle = board(". T .\n. . .\n. . .\n. T .", [1, 0, 0, 1], [1, 0, 1]).puzzle
    session = playing(puzzle, Tap((3, 0), True), Tap((1, 1), True), Tap((0, 0), True), Tap((2, 2)))
    assert puzzle.grid.cells(coach.review(session.history).cells) == [(0, 0)]


def test_hints_finish_any_solvable_puzzle_from_any_mess():
    rng = Random(3)
    for _ in range(80):
        puzzle = random_puzzle(rng, missing=rng.choice([0, 0.7]), most_trees=5)
        grid, solutions = puzzle.grid, brute_force(puzzle)
        cells = grid.cells(grid.all)
        session = playing(puzzle, *(Tap(rng.choice(cells), rng.random() < 0.6) for _ in range(4)))
        _, placed, grass = session.history.position
        agrees = any(not (placed & ~it or grass & it) for it in map(grid.mask, solutions))
        assert bool(coach.review(session.history).cells) != agrees
        for _ in range(60):
            if not session.is_solved:
                session.hint(coach.advise(session.history))
        assert frozenset(marks(session)[0]) in solutions


def test_a_link_is_judged_against_every_solution():
    rng = Random(4)
    for _ in range(60):
        puzzle = random_puzzle(rng, missing=0.8, most_trees=4)
        grid = puzzle.grid
        tree = rng.choice(grid.cells(puzzle.trees))
        rest = brute_force(Puzzle(grid, puzzle.trees ^ grid.bit(tree), (), ()))
        for tent in grid.cells(grid.beside(grid.bit(tree)) & ~puzzle.trees):
            history = History(puzzle).moved(Marks(grid.bit(tent), 0, frozenset([(tree, tent)])))
            is_valid = any(tent in it and it - {tent} in rest for it in brute_force(puzzle))
            assert bool(coach.review(history).links) != is_valid


def test_there_is_no_advice_for_a_puzzle_with_no_solution():
    history = History(board("T T\nT .").puzzle)
    assert coach.advise(history) is coach.review(history) is coach.rewound(history) is None


def test_the_clock_runs_only_while_the_game_can_be_played():
    now = FakeTime()
    session = playing(now=now)
    for change in [
        lambda: session.pause(True),
        lambda: session.pause(False),
        lambda: session.watch(False),
        lambda: session.watch(True),
        lambda: [session.gesture(Tap(cell)) for cell in SOLUTION],
        lambda: session.gesture(Tap((1, 1))),
    ]:
        now.seconds += 25
        change()
    assert session.is_solved
    assert [reading(session.clock.seconds), reading(3725)] == ["1:15", "1:02:05"]
