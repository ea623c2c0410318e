"""How to play, in short."""

from __future__ import annotations

from tents.language import _
from tents_web.browser.app import App
from tents_web.browser.dialogs import Dialog
from tents_web.browser.dom import markup
from tents_web.browser.scope import Scope


def guide() -> str:
    """The rules, controls and tips, as sections headed by `<h3>`."""
    return markup(__file__, "rules")


def open_panel(app: App, scope: Scope) -> None:
    Dialog(scope, _("How to play"), guide() + markup(__file__, "rules_links"))
