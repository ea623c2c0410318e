"""The settings panel. Each change applies at once."""

from __future__ import annotations

from tents.language import _
from tents_web.browser.app import App
from tents_web.browser.dialogs import Dialog
from tents_web.browser.dom import markup
from tents_web.browser.elements import FieldEvent
from tents_web.browser.scope import Scope


def open_panel(app: App, scope: Scope) -> None:
    dialog = Dialog(scope, _("Settings"), markup(__file__, "settings"))
    for name, value in app.settings._asdict().items():
        if box := dialog.field(f"[type=checkbox][name={name}]"):
            box.checked = value
    for theme in "auto", "light", "dark":
        dialog.field(f"[name=theme][value={theme}]").checked = theme == app.settings.theme

    def changed(event: FieldEvent) -> None:
        field = event.target
        value = field.checked if field.type == "checkbox" else field.value
        app.change_settings(**{field.name: value})

    dialog.scope.on(dialog.root, "change", changed)
