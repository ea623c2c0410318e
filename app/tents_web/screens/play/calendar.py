"""The calendar of dailies."""

from __future__ import annotations

from datetime import date

from tents.daily import FIRST_DAY
from tents.language import _, ngettext
from tents_web.browser.app import App
from tents_web.browser.dialogs import Dialog
from tents_web.browser.dom import Fields, add, markup
from tents_web.browser.scope import Scope
from tents_web.browser.sharing import copy
from tents_web.browser.today import date_text, today
from tents_web.model import addresses
from tents_web.model.game.days import days_of, month_after, streak
from tents_web.model.game.records import DAILY_WIN
from tents_web.model.game.results import daily_result
from tents_web.model.game.saves import unfinished

BADGES = {"solved": "lit-tent", "begun": "sprig"}


def copy_result(app: App, scope: Scope, day: str) -> None:
    if win := app.store.read(DAILY_WIN, day):
        line = daily_result(win, streak(app.store.names(DAILY_WIN), today()))
        copy(scope, _("Result"), line)


class Calendar:
    def __init__(self, app: App, scope: Scope, day: str) -> None:
        self._day = date.fromisoformat(day)
        self._month = self._day.replace(day=1)
        self._solved = app.store.names(DAILY_WIN)
        self._begun = {game.day for game in unfinished(app.store).values()}
        self._dialog = dialog = Dialog(scope, _("Daily puzzles"), markup(__file__, "calendar"))
        self._fields = Fields(dialog.root)
        running = ngettext(
            "Streak: {count} day", "Streak: {count} days", streak(self._solved, today())
        )
        solved = ngettext("{count} solved", "{count} solved", len(self._solved))
        self._fields.text(".streak", f"{running} · {solved}")
        for weekday in range(1, 8):
            # This month began on a Monday.
            add(dialog.find(".week"), "b", date_text(date(2024, 1, weekday), weekday="short"))
        turns = {"earlier": lambda: self._turn(-1), "later": lambda: self._turn(1)}
        dialog.scope.on_action(dialog.root, {**turns})
        self._turn(0)

    def _turn(self, months: int) -> None:
        self._month = month = month_after(self._month, months)
        fields, now = self._fields, today()
        fields.text("h3", date_text(month, month="long", year="numeric"))
        fields.flag("[data-action=earlier]", "aria-disabled", month <= FIRST_DAY)
        fields.flag("[data-action=later]", "aria-disabled", month_after(month, 1) > now)
        days = self._dialog.find(".days")
        days.replaceChildren()
        for day in days_of(month):
            if not FIRST_DAY <= day <= now:
                add(days, "span", str(day.day), aria_hidden="true")
                continue
            state = "solved" if str(day) in self._solved else "begun" * (str(day) in self._begun)
            said = {"solved": _("solved"), "begun": _("begun")}.get(state)
            name = date_text(day, dateStyle="long")
            label = ", ".join(filter(None, [name, _("today") if day == now else "", said]))
            link = add(days, "a", str(day.day), href=addresses.daily(day), aria_label=label)
            link.setAttribute("data-close", "")
            link.classList.toggle("today", day == now)
            if day == self._day:
                link.setAttribute("aria-current", "page")
            if state:
                link.insertAdjacentHTML(
                    "beforeend", f'<svg><use href="#art-{BADGES[state]}"/></svg>'
                )
        days.firstElementChild.style.gridColumnStart = str(month.weekday() + 1)
