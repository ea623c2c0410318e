"""The lessons, their positions, and the judging of practice."""

from itertools import islice
from xml.etree import ElementTree

import pytest
from fakes import MemoryStorage

from tents.grid import each
from tents.hinter import next_step, steps_of
from tents.hinter.finders import FINDERS
from tents.rowsearch import all_solutions
from tents.wording.titles import TITLES
from tents_cli.lessons import chosen, finds, puzzles
from tents_web.model import backup
from tents_web.model.gestures import Drag, NumberTap, Tap
from tents_web.model.learn.diagram import frames
from tents_web.model.learn.lessons import LESSONS, ORDER
from tents_web.model.learn.positions import example, exercises, step_in
from tents_web.model.learn.practice import Practice
from tents_web.model.learn.progress import note_practised, practised, way_back
from tents_web.model.learn.thumbnail import thumbnail
from tents_web.model.marking.marker import GIVEN
from tents_web.model.settings import Settings
from tents_web.model.store import Store

every_lesson = pytest.mark.parametrize("slug", ORDER)


def put(practice, cell, wanted):
    practice.mark(lambda marker: marker.play(marker.moves.marked(cell, wanted)))


def solution_of(position):
    (solution,) = all_solutions(position.puzzle)
    return position.grid.mask(solution)


def marks_of(step):
    return [(cell, "tent") for cell in step.tents] + [(cell, "grass") for cell in step.grass]


def tap_to(practice, cell, mark):
    """Tap round the cycle, as a player would, and give each message on the way."""
    bit = practice.scene.position.grid.bit(cell)
    for _ in range(2):
        position = practice.history.position
        if not bit & (position.tents if mark == "tent" else position.grass):
            practice.gesture(Tap(cell))
            yield practice.message


def test_every_technique_of_the_hinter_has_a_lesson():
    assert set(LESSONS) == {*FINDERS, "what-if"} == set(TITLES) - {"reveal"}


@every_lesson
def test_each_position_is_sound_and_the_technique_is_its_simplest_way_on(slug):
    positions = [example(slug), *exercises(slug)]
    assert len({position.puzzle for position in positions}) == len(positions) == 6
    for position in positions:
        solution = solution_of(position)
        assert not position.tents & ~solution and not position.grass & solution
        assert next_step(position).technique == slug


def test_the_finder_picks_positions_of_the_technique_from_different_puzzles():
    some = islice(puzzles(), 80)
    found = [it for puzzle in some for it in finds(puzzle) if it.step.technique == "next-door"]
    positions = list(chosen("next-door", found))
    assert len({position.puzzle for position in positions}) == 6
    assert {next_step(position).technique for position in positions} == {"next-door"}


@every_lesson
def test_a_diagram_runs_from_before_to_after_and_has_a_thumbnail(slug):
    position = example(slug)
    step = step_in(position)
    before, *replay, after = frames(position, step)
    assert before.scene.position == position
    assert after.scene.position == step.played(position) != position
    assert bool(replay) == (slug == "what-if")
    assert ElementTree.fromstring(thumbnail(position, step)).findall(".//use")


@every_lesson
@pytest.mark.parametrize("settings", [Settings(auto_grass=True), Settings(grass_first=True)])
def test_every_right_use_is_accepted_with_no_scolding_on_the_way(slug, settings):
    for position in exercises(slug):
        for use in steps_of(position, slug):
            practice = Practice(slug, position, settings)
            for cell, mark in marks_of(use):
                assert all(it.tone != "fault" for it in tap_to(practice, cell, mark))
            assert practice.is_done
            assert practice.message.text.startswith("Right!")


@every_lesson
def test_any_other_single_mark_is_told_for_what_it_is(slug):
    position = exercises(slug)[0]
    solution, grid = solution_of(position), position.grid
    taught = {cell for use in steps_of(position, slug) for cell, _ in marks_of(use)}
    for bit in each(position.open):
        if (cell := grid.cell(bit)) in taught:
            continue
        right, wrong = ("tent", "grass") if bit & solution else ("grass", "tent")
        practice = Practice(slug, position, Settings())
        put(practice, cell, wrong)
        assert practice.message.text.startswith("Not quite") and practice.scene.crosses == bit
        put(practice, cell, right)
        assert practice.message.text.startswith("True, but") and not practice.is_done
        practice.undo()
        practice.undo()
        assert (practice.message.text, practice.scene.position) == ("", position)


def test_a_tapped_mistake_is_judged_only_after_a_pause():
    position = exercises("no-tree")[0]
    taught = min(step_in(position).grass)
    idle = position.open & ~solution_of(position) & position.grid.beside(position.trees)
    for cell, words in (taught, "found the place"), (position.grid.cell(idle), "is not a tent"):
        practice = Practice("no-tree", position, Settings())
        practice.gesture(Tap(cell))
        assert practice.is_waiting and not practice.message.text
        practice.judge()
        assert words in practice.message.text
        assert practice.scene.highlights.changed | practice.scene.crosses == position.grid.bit(cell)


@pytest.mark.parametrize(("slug", "mark"), [("no-tree", "grass"), ("only-spot", "a tent")])
def test_a_mistake_that_breaks_no_rule_yet_is_told_what_to_look_for(slug, mark):
    position = exercises(slug)[0]
    practice = Practice(slug, position, Settings())
    put(practice, position.grid.cells(position.open & ~solution_of(position))[-1], "tent")
    assert practice.message.text.endswith(f"look for a cell that must be {mark}.")


def test_grass_over_everything_is_no_answer():
    position = exercises("full-line")[0]
    practice = Practice("full-line", position, Settings())
    practice.gesture(Drag(tuple(position.grid.cells(position.open))))
    assert practice.message.tone == "fault" and not practice.is_done


def test_a_line_is_finished_by_its_number_or_by_a_drag_from_fixed_grass():
    position = exercises("full-line")[0]
    (line,) = step_in(position).lines
    grid = position.grid
    path = grid.cell(position.grass), *grid.cells(grid.lines[line])
    for gesture in NumberTap(line), Drag(path):
        practice = Practice("full-line", position, Settings())
        practice.gesture(gesture)
        assert practice.is_done


def test_the_marks_that_came_with_a_position_stay():
    position = exercises("around-tent")[0]
    practice = Practice("around-tent", position, Settings())
    for cell in position.grid.cells(position.tents | position.grass):
        practice.gesture(Tap(cell))
        assert (practice.scene.position, practice.message.text) == (position, GIVEN.text)


def test_a_player_can_be_nudged_twice_and_then_shown():
    position = exercises("exact-fit")[0]
    step, practice = step_in(position), Practice("exact-fit", position, Settings())
    for text in step.look, step.reason:
        practice.point_the_way()
        assert (practice.message.text, practice.scene.position) == (text, position)
    practice.show_answer()
    assert (practice.message.text, practice.scene.position) == (step.text, step.played(position))


def test_practice_is_exported_and_merged_on_import():
    here, there = Store(MemoryStorage()), Store(MemoryStorage())
    note_practised(here, "what-if", 0)
    note_practised(there, "what-if", 3)
    backup.import_into(here, backup.export(there))
    assert practised(here, "what-if") == {0, 3}


@pytest.mark.parametrize(
    ("origin", "label"),
    [("#/play/1/1/00g", "game"), ("#/daily", "game"), ("#/solve", "solver"), ("#/play", None)],
)
def test_the_way_back_outlasts_other_lessons_and_a_reload(origin, label):
    tab = Store(MemoryStorage())
    way_back(tab, "#/daily/2027-01-01")
    for came_from in origin, "#/learn/what-if", "#/learn", "":
        assert way_back(tab, came_from) == (label and (origin, f"Back to the {label}"))


def test_the_player_s_own_what_if_replays_and_comes_back_to_the_board():
    position = exercises("what-if")[0]
    *_, use = steps_of(position, "what-if")
    practice = Practice("what-if", position, Settings())
    put(practice, *marks_of(use)[0])
    for text in [*(frame.text for frame in use.replay), f"Right! {use.text}"]:
        practice.replay_next()
        assert practice.message.text == text
    assert (practice.frame, practice.scene.position) == (None, use.played(position))


def test_a_gap_is_shown_whole_before_it_is_filled():
    position = example("exact-fit")
    step = step_in(position)
    shown = frames(position, step)[0].scene.highlights.evidence
    assert shown == position.open & position.grid.lines[step.lines[0]]


@pytest.mark.parametrize(
    ("slug", "cell", "mark"), [("tree-group", (3, 2), "tents"), ("trees-in-reach", (3, 0), "grass")]
)
def test_a_conclusion_that_a_hint_would_not_draw_first_is_a_use_too(slug, cell, mark):
    assert any(cell in getattr(step, mark) for step in steps_of(exercises(slug)[0], slug))
