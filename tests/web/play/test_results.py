"""What a win says, and what is sent to a friend."""

from datetime import date

import pytest
from devices import Device, hint, solve

import tents
from tents_web.platform import addresses
from tents_web.play.results import next_puzzle, shared_result, streak_news
from tents_web.records.deck import Choice


def won_in(device, seconds, seed, helper=lambda session: None, **options):
    helper(session := device.open(tents.generate(5, 5, "easy", seed=seed), **options))
    device.time.seconds += seconds
    return solve(session)


def test_a_win_is_compared_with_the_wins_before_it():
    device = Device()
    wins = [won_in(device, seconds, seed) for seed, seconds in enumerate([60, 80, 50, 60])]
    assert [device.card(it).partition("no hints. ")[2] for it in wins] == [
        "You now have a time to beat for 5×5 Easy.",
        "That is 0:20 slower than your usual 1:00.",
        "New best time for 5×5 Easy! That is 0:20 faster than your usual 1:10.",
        "That is exactly your usual time.",
    ]
    assert device.card(won_in(device, 5, 9, hint)) == (
        "Solved in 0:05! You took 1 hint. Your usual time, with no help, is 1:00."
    )


@pytest.mark.parametrize(
    ("beat", "said"),
    [
        (70, "You beat your friend’s 1:10 by 0:10."),
        (60, "You matched your friend’s 1:00."),
        (1, "Your friend’s 0:01 was 0:59 faster."),
    ],
)
def test_a_friends_time_is_compared_but_sets_no_record(beat, said):
    assert (device := Device()).card(won_in(device, 60, 1, beat=beat)).endswith(said)
    assert device.standings() == {("5×5", "easy"): (1, 60)}


def test_a_friends_time_stays_with_an_unfinished_game():
    (device := Device()).open(beat=70)
    assert addresses.parse(device.open().address).beat == 70


@pytest.mark.parametrize(
    "text", ["", "0", "-5", "1.5", "1e3", "abc", "٣", "²", "9" * 7, "9" * 5000], ids=len
)
def test_a_time_to_beat_that_makes_no_sense_is_ignored(text):
    assert addresses.parse(f"#/daily?beat={text}&x=1").beat == 0


def test_a_shared_result_has_the_puzzle_the_time_the_help_the_streak_and_the_link():
    win = won_in(Device(), 185, 1, hint).outcome.win
    assert shared_result("Daily 2 Jan, 5×5 Easy", win, 7, "https://example.org/").splitlines() == [
        "⛺ Tents · Daily 2 Jan, 5×5 Easy",
        "⏱️ Solved in 3:05, with 1 hint",
        "🔥 Streak: 7 days",
        "https://example.org/",
    ]


def test_the_streak_has_its_milestones():
    def news(*days):
        return streak_news(frozenset(f"2027-01-{it:02}" for it in days), date(2027, 1, days[-1]))

    assert news(1) == "Your streak is 1 day."
    assert news(1, 2, 3) == "Your streak is 3 days. It is your longest yet."
    assert news(1, 2, 3, 4, 6, 7, 8) == "Your streak is 3 days."
    assert news(*range(1, 8)) == "Your streak is 7 days. That is a whole week!"


def test_after_a_past_daily_todays_comes_first():
    device = Device()
    game, index = won_in(device, 9, 1, day="2027-01-01").game, device.records.index()
    assert next_puzzle(device.store, index, game, date(2027, 1, 2)) == date(2027, 1, 2)
    assert next_puzzle(device.store, index, game, date(2027, 1, 1)) == Choice(5, 5, "easy")


def test_after_todays_daily_a_missed_day_comes_next():
    won_in(device := Device(), 9, 1, day="2027-01-01")
    game, index = won_in(device, 9, 2, day="2027-01-03").game, device.records.index()
    assert next_puzzle(device.store, index, game, date(2027, 1, 3)) == date(2027, 1, 2)
