"""The dailies as a calendar: months, streaks and the line that players share."""

from __future__ import annotations

from collections.abc import Container
from datetime import date, timedelta

from tents_web.model.game.records import Win

_DAY = timedelta(days=1)


def streak(solved: Container[str], today: date) -> int:
    """The days solved in a row up to today, or up to yesterday while today's is still to do."""
    last = day = today if str(today) in solved else today - _DAY
    while str(day) in solved:
        day -= _DAY
    return (last - day).days


def daily_state(solved: Container[str], today: date) -> str:
    if not (running := streak(solved, today)):
        return "The same for everyone"
    return f"{'Solved' if str(today) in solved else 'To do'} · streak {running}"


def month_after(day: date, months: int) -> date:
    """The first of the month that is so many months on."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, 1)


def days_of(month: date) -> list[date]:
    return [month + at * _DAY for at in range((month_after(month, 1) - month).days)]


def result_line(win: Win, days_running: int) -> str:
    """It tells how a daily went, and nothing of its solution."""
    line = f"Tents daily {win.day}, {win.size} {win.level}: {win.result}."
    return f"{line} Streak: {days_running} days." if days_running > 1 else line
