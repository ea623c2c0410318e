"""A win in words: for the card that follows it, and for sending to a friend."""

from __future__ import annotations

from datetime import date

from tents.language import _, ngettext
from tents_web.platform.store import Store
from tents_web.play.session import Outcome
from tents_web.records.days import longest_streak, missed_day, streak
from tents_web.records.deck import CHOICE, Choice, choice_of
from tents_web.records.index import Index, Wins
from tents_web.records.record import Game, Win
from tents_web.records.titles import time_text, title_of_puzzle

_WEEK = 7


def headline(outcome: Outcome) -> str:
    if outcome.repeat_seconds is not None:
        return _("Solved again in {time}!", time=time_text(outcome.repeat_seconds))
    return _("Solved in {time}!", time=time_text(outcome.win.seconds))


def result(outcome: Outcome, earlier: Wins, beat: int) -> str:
    """Return how a solve went: its help, and its time beside the `earlier` wins' and a friend's."""
    win = outcome.win
    if outcome.repeat_seconds is not None:
        sentences = [_("Your first time still counts: {time}.", time=time_text(win.seconds))]
    else:
        sentences = [_help_taken(win), _beside_best(outcome, earlier), _beside_usual(win, earlier)]
    return " ".join(filter(None, [*sentences, _beside_friend(win, beat)]))


def streak_news(days: frozenset[str], today: date) -> str:
    """Return what to say of the streak after a daily."""
    running = streak(days, today)
    if not running:
        return _("Solve today’s daily to start a streak.")
    said = ngettext("Your streak is {count} day.", "Your streak is {count} days.", running)
    if not running % _WEEK:
        weeks = running // _WEEK
        return f"{said} {ngettext('That is a whole week!', 'That is {count} whole weeks!', weeks)}"
    is_longest = running > 2 and running == longest_streak(days)
    return f"{said} {_('It is your longest yet.')}" if is_longest else said


def shared_result(title: str, win: Win, running_streak: int, link: str) -> str:
    """Return the lines that a player sends to a chat. They tell nothing of the solution."""
    # Translators: The first line of a shared result, such as "Tents · Daily 2 Jan, 10×10 Hard".
    lines = ["⛺ " + _("Tents · {puzzle}", puzzle=title), "⏱️ " + _time_and_help(win)]
    if running_streak:
        lines.append(
            "🔥 " + ngettext("Streak: {count} day", "Streak: {count} days", running_streak)
        )
    return "\n".join([*lines, link])


def next_puzzle(store: Store, index: Index, won: Game, today: date) -> Choice | date:
    """Return what Next puzzle deals. After a daily, today's comes first, and then a missed day."""
    if won.day and str(today) not in index.days:
        return today
    if won.day and (missed := missed_day(index.days, today)):
        return missed.day
    return choice_of(won) if won.level else store.read(CHOICE) or Choice(8, 8, "easy")


def _help_taken(win: Win) -> str:
    if win.hints:
        return ngettext("You took {count} hint.", "You took {count} hints.", win.hints)
    return _("You took no hints, but had some help.") if win.helped else _("You took no hints.")


def _time_and_help(win: Win) -> str:
    time = time_text(win.seconds)
    if win.hints:
        return ngettext(
            "Solved in {time}, with {count} hint",
            "Solved in {time}, with {count} hints",
            win.hints,
            time=time,
        )
    if win.helped:
        return _("Solved in {time}, with no hints but some help", time=time)
    return _("Solved in {time}, with no hints", time=time)


def _beside_best(outcome: Outcome, earlier: Wins) -> str:
    win, puzzle = outcome.win, title_of_puzzle(outcome.win)
    if not (outcome.is_new and win.level) or win.helped:
        return ""
    if earlier.best is None:
        return _("You now have a time to beat for {puzzle}.", puzzle=puzzle)
    return _("New best time for {puzzle}!", puzzle=puzzle) if win.seconds < earlier.best else ""


def _beside_usual(win: Win, earlier: Wins) -> str:
    if (usual := earlier.usual) is None or not win.level:
        return ""
    lead = int(usual) - int(win.seconds)
    times = {"gap": time_text(abs(lead)), "usual": time_text(usual)}
    if win.helped:
        return _("Your usual time, with no help, is {usual}.", **times)
    if lead > 0:
        return _("That is {gap} faster than your usual {usual}.", **times)
    if lead < 0:
        return _("That is {gap} slower than your usual {usual}.", **times)
    return _("That is exactly your usual time.")


def _beside_friend(win: Win, beat: int) -> str:
    if not beat:
        return ""
    lead = beat - int(win.seconds)
    times = {"gap": time_text(abs(lead)), "time": time_text(beat)}
    if lead > 0:
        return _("You beat your friend’s {time} by {gap}.", **times)
    if lead < 0:
        return _("Your friend’s {time} was {gap} faster.", **times)
    return _("You matched your friend’s {time}.", **times)
