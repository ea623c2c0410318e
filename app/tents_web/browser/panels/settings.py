# mypy: ignore-errors
"""The settings panel. Each change applies at once."""

from __future__ import annotations

from tents_web.browser.app import App
from tents_web.browser.dialogs import Dialog
from tents_web.browser.dom import markup
from tents_web.browser.elements import Event
from tents_web.browser.scope import Scope


def open_panel(app: App, scope: Scope) -> None:
    dialog = Dialog(scope, "Settings", markup(__file__, "settings"))
    for box in dialog.root.querySelectorAll("[type=checkbox]"):
        box.checked = getattr(app.settings, box.name)
    dialog.find("form").elements.theme.value = app.settings.theme

    def changed(event: Event) -> None:
        field = event.target
        value = field.checked if field.type == "checkbox" else field.value
        app.change_settings(**{field.name: value})

    dialog.scope.on(dialog.root, "change", changed)
