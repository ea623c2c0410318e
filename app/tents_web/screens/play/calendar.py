# mypy: ignore-errors
"""The calendar of dailies."""

from __future__ import annotations

from datetime import date

from tents.daily import FIRST_DAY
from tents.wording.names import counted
from tents_web.browser.app import App
from tents_web.browser.dialogs import Dialog
from tents_web.browser.dom import Fields, add, markup
from tents_web.browser.scope import Scope
from tents_web.browser.sharing import copy
from tents_web.browser.today import today
from tents_web.model.game.days import days_of, month_after, result_line, streak
from tents_web.model.game.records import DAILY_WIN
from tents_web.model.game.saves import unfinished

BADGES = {"solved": "lit-tent", "begun": "sprig"}


def copy_result(app: App, scope: Scope, day: str) -> None:
    solved = app.store.read_all(DAILY_WIN)
    copy(scope, "Result", result_line(solved[day], streak(solved, today())))


class Calendar:
    def __init__(self, app: App, scope: Scope, day: str) -> None:
        self._day = date.fromisoformat(day)
        self._month = self._day.replace(day=1)
        self._solved = app.store.read_all(DAILY_WIN)
        self._begun = {game.day for _, game in unfinished(app.store)}
        self._dialog = dialog = Dialog(scope, "Daily puzzles", markup(__file__, "calendar"))
        self._fields = Fields(dialog.root)
        running = counted(streak(self._solved, today()), "day")
        self._fields.text(".streak", f"Streak: {running} · {len(self._solved)} solved")
        turns = {"earlier": lambda: self._turn(-1), "later": lambda: self._turn(1)}
        dialog.scope.on_action(dialog.root, {**turns})
        self._turn(0)

    def _turn(self, months: int) -> None:
        self._month = month = month_after(self._month, months)
        fields, now = self._fields, today()
        fields.text("h3", f"{month:%B %Y}")
        fields.flag("[data-action=earlier]", "aria-disabled", month <= FIRST_DAY)
        fields.flag("[data-action=later]", "aria-disabled", month_after(month, 1) > now)
        days = self._dialog.find(".days")
        days.replaceChildren()
        for day in days_of(month):
            if not FIRST_DAY <= day <= now:
                add(days, "span", str(day.day), aria_hidden="true")
                continue
            state = "solved" if str(day) in self._solved else "begun" * (str(day) in self._begun)
            label = ", ".join(
                filter(None, [f"{day.day} {day:%B %Y}", "today" * (day == now), state])
            )
            link = add(days, "a", str(day.day), href=f"#/daily/{day}", aria_label=label)
            link.setAttribute("data-close", "")
            link.classList.toggle("today", day == now)
            if day == self._day:
                link.setAttribute("aria-current", "page")
            if state:
                link.insertAdjacentHTML(
                    "beforeend", f'<svg><use href="#art-{BADGES[state]}"/></svg>'
                )
        days.firstChild.style.gridColumnStart = month.weekday() + 1
