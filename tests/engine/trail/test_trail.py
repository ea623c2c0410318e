"""The Trail's puzzles. tests/cli/test_bank_commands.py verifies them all, and makes some again."""

import subprocess
import sys
from hashlib import sha256

import pytest
from step_checks import check_step

import tents
from tents import coach, trail
from tents.formats.puzzlink import to_code
from tents.puzzle import Position
from tents.rules import is_solved
from tents.technique_names import HINT_ORDER
from tents.trail import PLACES, PUZZLES, code_of, number_of, place_of
from tents.trail.checking import file_problems, problems, to_json
from tents.trail.explanation import key_step

CODES = list(map(code_of, PUZZLES))


def test_the_trail_is_frozen():
    """Addresses point into it."""
    text = trail.FILE.read_text(encoding="utf-8")
    assert sha256(text.encode()).hexdigest()[:16] == "95fc5cef96d56a37"
    assert to_json(CODES) == text


def test_the_places_teach_every_technique_one_at_a_time():
    assert PLACES[0].taught == HINT_ORDER[:6]
    assert sorted(PLACES[-1].taught) == sorted(HINT_ORDER)
    assert [place.taught[-1] for place in PLACES] == [place.technique for place in PLACES]
    assert [place_of(number) for number in PUZZLES] == [it for it in PLACES for _ in it.puzzles]


def test_a_puzzle_is_found_by_its_number_and_by_its_code():
    assert list(map(number_of, CODES)) == list(range(1, 131))
    assert number_of("6/5/20102120202i146291") is None
    for number in 0, -1, 131:
        with pytest.raises(ValueError, match="puzzles 1 to 130"):
            code_of(number)


def test_the_map_needs_no_deductions():
    script = "import sys, tents.trail as it; it.code_of(1); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tents.trail" in loaded
    assert "tents.techniques" not in loaded


@pytest.mark.parametrize("place", PLACES, ids=lambda place: place.technique)
def test_hints_finish_each_puzzle_by_what_was_taught_and_meet_its_key_step(place):
    for number in place.puzzles:
        position, met = Position(tents.parse(code_of(number))), []
        while hint := coach.hint(position, [], techniques=place.taught):
            position = hint.routine.played(position) if hint.routine else position
            assert hint.step.technique in place.taught
            check_step(position, hint.step)
            if hint.step.technique == place.technique:
                met.append((position, hint.step))
            position = hint.step.played(position)
        assert is_solved(position)
        assert key_step(number) == met[0]


def is_said(flaw, number, code, banked=frozenset()):
    """Whether this is said of one puzzle if this code takes its place."""
    codes, prefix = [*CODES[: number - 1], code, *CODES[number:]], f"Trail puzzle {number}: "
    return any(it.startswith(prefix) and flaw in it for it in problems(codes, banked))


@pytest.mark.parametrize(
    ("number", "other", "flaw"),
    [
        (32, 22, "it can be finished without next-door"),
        (32, 22, "another order of steps finishes it without next-door"),
        (32, 42, "the techniques taught so far do not finish it"),
        (32, 34, "it is 7×7, not 6×6"),
        (37, 36, "it uses next-door 2 times, and not 3"),
        (33, 32, "like an earlier one"),
        (112, 102, "it misses 0 numbers, not 1"),
    ],
)
def test_a_puzzle_out_of_its_place_is_named(number, other, flaw):
    assert is_said(flaw, number, code_of(other))


def test_a_puzzle_that_is_banked_another_way_round_is_named():
    turned = to_code(tents.parse(code_of(5)).turned(5))
    assert is_said("it is in a bank", 5, code_of(5), {turned})


def test_the_canonical_codes_must_be_those_of_the_puzzles():
    document = {"trail": CODES, "canonical": trail.canonical_codes()[::-1]}
    assert "canonical codes are not" in file_problems(document, set())[0]


def test_a_puzzle_must_have_one_solution():
    puzzle = tents.parse(code_of(1))
    assert is_said("exactly one solution", 1, to_code(puzzle._replace(rows=(1, 0, 0, 0, 0))))


@pytest.mark.parametrize(
    ("setting", "value", "flaw"),
    [
        ("goals._MOST_PLAIN_TREES", 1, "hard to take in"),
        ("goals.LONGEST_WHAT_IF", 1, "a what-if has over 1"),
        ("goals._FIRST_MIXED", 0, "too few of the techniques taught just before"),
        ("goals._USES", (1,) * 10, "another step above Easy comes before"),
        ("goals._USES", (1,) * 10, "over a third of the tents"),
        ("goals.is_well_filled", lambda puzzle: False, "sparse"),
    ],
)
def test_a_stricter_goal_is_missed(monkeypatch, setting, value, flaw):
    monkeypatch.setattr(f"tents.trail.{setting}", value)
    assert any(flaw in problem for problem in problems(CODES, set()))
