from datetime import date, timedelta
from hashlib import sha256

import pytest

import tents
from tents.bank.checking import canonical_code
from tents.bank.document import from_json
from tents.daily import FIRST_DAY, daily
from tents.formats.puzzlink import to_code
from tents.puzzle import PuzzleError
from tents_cli.site.sources import BANK

SHIPPED = from_json(BANK.read_bytes())
DAYS = [FIRST_DAY + timedelta(days) for days in range(3653)]
DAILIES = [daily(day, SHIPPED) for day in DAYS]


@pytest.mark.parametrize(
    ("day", "level", "code"),
    [
        ("2026-08-01", "hard", "10/10/40322212223131211413j331c217e138011273225"),
        ("2026-08-03", "easy", "8/8/1211220312022221i389091340b30"),
        ("2027-01-02", "hard", "10/10/23041403133122222223j34237138224632e110128"),
        ("2028-02-29", "easy", "10/10/413122312221323131414ac200047018042a23451"),
        ("2100-01-01", "medium", "12/12/232413150323314133313223k2923117339235961122344932103c"),
    ],
)
def test_dates_are_pinned_to_puzzles(day, level, code):
    chosen = daily(date.fromisoformat(day), SHIPPED)
    assert (chosen.level, to_code(chosen.puzzle)) == (level, code)


def test_the_first_ten_years_never_change():
    listing = "\n".join(f"{level} {to_code(puzzle)}" for puzzle, level in DAILIES)
    assert sha256(listing.encode()).hexdigest()[:16] == "032afa2f65316b30"


def test_the_week_runs_from_easy_to_hard():
    weeks = {
        (day.weekday(), puzzle.width, level)
        for day, (puzzle, level) in zip(DAYS, DAILIES, strict=True)
    }
    assert [entry[1:] for entry in sorted(weeks)] == [
        (8, "easy"),
        (10, "easy"),
        (8, "medium"),
        (10, "medium"),
        (12, "medium"),
        (10, "hard"),
        (12, "hard"),
    ]


def test_no_puzzle_comes_back_within_a_year_even_turned():
    last_seen = {}
    for today, (puzzle, _) in enumerate(DAILIES[:1300]):
        key = canonical_code(puzzle)
        assert today - last_seen.get(key, -1000) > 366
        last_seen[key] = today
    assert len(last_seen) < 1300, "the check must run into the second lap of the categories"


def test_the_first_150_are_proved_and_fully_explained():
    for puzzle, _ in DAILIES[:150]:
        [solution] = tents.solve(puzzle)
        steps = tents.explain(puzzle)
        assert {cell for step in steps for cell in step.tents} == solution
        assert all(step.technique != "reveal" for step in steps)


def test_there_is_none_before_the_first_day():
    with pytest.raises(PuzzleError, match="2026-07-31: the first is for 2026-08-01"):
        daily(date(2026, 7, 31), SHIPPED)
