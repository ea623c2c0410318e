"""The line that players share after a daily."""

from __future__ import annotations

from tents.language import _
from tents_web.browser.app import App
from tents_web.browser.scope import Scope
from tents_web.browser.sharing import copy
from tents_web.browser.today import today
from tents_web.model.game.days import streak
from tents_web.model.game.records import DAILY_WIN
from tents_web.model.game.results import daily_result


def copy_result(app: App, scope: Scope, day: str) -> None:
    if win := app.store.read(DAILY_WIN, day):
        line = daily_result(win, streak(app.store.names(DAILY_WIN), today()))
        copy(scope, _("Result"), line)


def Calendar(app: App, scope: Scope, day: str) -> None:
    app.open_panel("calendar")
