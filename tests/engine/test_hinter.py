"""Hints on random positions: sound, true in what they say, and simplest first."""

import pickle
import random
import re
from collections import Counter
from functools import cache

import pytest
from boards import board, brute_force, neighbours, part_solved, random_puzzle

from tents.generator import generate
from tents.grid import Line
from tents.hinter import explain, next_step, opening_grass, reveal, steps_of
from tents.hinter.finders import FINDERS
from tents.puzzle import Position
from tents.rules import faults, is_solved
from tents.stopping import Stopped
from tents.techniques import settle
from tents.wording.names import cells_name
from tents.wording.titles import TITLES

DEDUCTIONS = [slug for slug in TITLES if slug != "reveal"]


@cache
def cases():
    """Positions with every solution that agrees with them: part-solved, or stuck at a level."""
    rng = random.Random(4)
    found = []
    for index in range(700):
        puzzle = random_puzzle(rng, missing=rng.choice([0, 0.2, 0.5]))
        solutions = brute_force(puzzle)
        marked = part_solved(rng, puzzle, min(solutions, key=sorted))
        position = marked if index % 2 else settle(Position(puzzle), "easy")
        tents, grass = (set(puzzle.grid.cells(marks)) for marks in position[1:])
        found.append((position, [s for s in solutions if tents <= s and not grass & s]))
    return found


def check_words(position, step):
    """What a step says of trees, tents and lines is so on the board as it stands."""
    grid = position.grid
    for words in step.look, step.reason, step.text:
        assert words[0].isupper()
        assert words.endswith(".")
        assert not re.search(r"\b1 (more )?(tent|tree|cell|spot|step)s|\b0 more|None|  ", words)
    if step.technique == "what-if":
        return
    for kind, row, column in re.findall(r"he (tree|tent) at row (\d+), column (\d+)", step.text):
        there = position.trees if kind == "tree" else position.tents
        assert there & grid.bit((int(row) - 1, int(column) - 1))
    for axis, at, need, more in re.findall(r"(Row|Column) (\d+) needs (\d+)( more)?", step.text):
        line = Line(axis.lower(), int(at) - 1)
        placed = (position.tents & grid.lines[line]).bit_count()
        assert line in step.lines
        assert (int(need), bool(more)) == (position.puzzle.number(line) - placed, placed > 0)
    for count in re.findall(r"(\d+) empty cell", step.text):
        assert int(count) == len(step.tents | step.grass)
    for tree, tent in step.pairs:
        assert tent in neighbours(tree)
        assert position.trees & grid.bit(tree)
        assert position.tents & grid.bit(tent)


def test_the_catalogue_lists_the_techniques_in_the_order_they_are_tried():
    assert list(TITLES) == [*FINDERS, "what-if", "reveal"]


@pytest.mark.parametrize("technique", DEDUCTIONS)
def test_every_use_of_a_technique_holds_in_every_solution(technique):
    uses = 0
    for position, solutions in cases():
        for step in steps_of(position, technique):
            uses += 1
            changed = step.tents | step.grass
            assert step.technique == technique
            assert changed
            assert changed <= set(position.grid.cells(position.open))
            assert not changed & step.evidence
            assert all(step.tents <= tents and not step.grass & tents for tents in solutions)
            check_words(position, step)
    assert uses >= 5


def test_the_next_step_is_the_simplest_there_is():
    for position, _ in cases():
        step = next_step(position)
        usable = (slug for slug in DEDUCTIONS if next(steps_of(position, slug), None))
        simplest = None if is_solved(position) else next(usable, None)
        assert (step and step.technique) == simplest


def test_a_replay_goes_by_sound_steps_from_the_supposed_mark_to_a_fault():
    lengths = Counter()
    for start, _ in cases()[:120]:
        for step in steps_of(start, "what-if"):
            supposed, *consequences, ending = step.replay
            assert (supposed.tents, supposed.grass) == (step.grass, step.tents)
            position = supposed.played(start)
            for frame in consequences:
                check_words(position, frame)
                assert faults(position) or frame in steps_of(position, frame.technique)
                position = frame.played(position)
            assert faults(position)
            assert not ending.tents | ending.grass
            assert ending.evidence or ending.lines
            lengths[len(consequences)] += 1
    assert min(lengths[length] for length in range(4)) > 0


def test_an_explanation_ends_at_the_solution_or_at_what_all_solutions_share():
    for position, solutions in cases():
        for step in explain(position):
            assert step.technique != "reveal"
            assert all(step.tents <= tents and not step.grass & tents for tents in solutions)
            position = step.played(position)
        assert is_solved(position) == (len(solutions) == 1)
        assert next_step(position) is None


def test_an_impossible_puzzle_is_not_explained_though_it_shows_no_fault():
    position = board(". T . .", rows=[2])
    assert next_step(position) is not None
    assert explain(position) == []


def test_a_faulty_position_has_no_step():
    position = board("A T A . T .")._replace(grass=0b101000)
    assert next_step(position) is None
    assert list(steps_of(position, "around-tent")) == []


def test_a_reveal_gives_a_tent_that_is_not_there_yet_and_admits_it():
    position = board("A T . T .")
    step = reveal(position, position.grid.mask([(0, 0), (0, 4)]))
    assert (step.technique, step.tents) == ("reveal", {(0, 4)})
    assert "given away: row 1, column 5" in step.text


def test_opening_grass_is_the_cells_beside_no_tree_and_the_zero_lines():
    position = board(
        """
        . T . ~
        . . . .
        """,
        columns=[0, None, None, None],
    )
    assert position.grid.cells(opening_grass(position)) == [(0, 0), (1, 0), (1, 2), (1, 3)]


def test_a_step_with_a_replay_can_go_to_another_process():
    step = next(steps_of(board(". T . T ~"), "what-if"))
    assert step.replay
    assert pickle.loads(pickle.dumps(step)) == step


@pytest.mark.parametrize("call", [next_step, explain])
def test_hints_can_be_stopped(call):
    with pytest.raises(Stopped):
        call(board(". T ."), lambda: True)


def test_a_missing_number_is_worked_out_from_figures_that_the_player_can_see():
    checked = 0
    for seed in range(12):
        puzzle = generate(7, 6, "expert", seed=seed)
        for step in explain(puzzle):
            if step.technique == "missing-number":
                quoted = re.search(r"(?:take|add up to) (\d+)", step.text)[1]
                assert int(quoted) == sum(puzzle.number(line) or 0 for line in step.lines)
                checked += "more in" in step.text
    assert checked


def test_a_few_cells_in_two_lines_are_each_named():
    assert cells_name([(12, 1), (12, 4), (13, 2)]) == (
        "columns 2 and 5 of row 13, and column 3 of row 14"
    )
