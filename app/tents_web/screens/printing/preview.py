# mypy: ignore-errors
"""The pages on show, which are the very ones that the browser prints."""

from __future__ import annotations

from collections.abc import Sequence

from pyscript import window

from tents.wording.names import counted
from tents_web.browser.app import App, Screen
from tents_web.browser.dom import NO_SCROLL, Fields, markup
from tents_web.model.printing.batch import Item
from tents_web.model.printing.pages import pages


class Preview(Screen):
    def __init__(self, app: App, kind: str) -> None:
        """Only the controls for this `kind`, "sheet" or "single", are kept."""
        super().__init__(app, "Print", "print", markup(__file__, "preview"))
        for other in self.root.querySelectorAll(f"[data-for]:not([data-for={kind}])"):
            other.remove()
        self.fields = Fields(self.root)
        self.inputs = self.find("form").elements.namedItem
        self.scope.on(self.find("form"), "submit", lambda event: event.preventDefault())
        self.scope.on_action(self.root, {"print": lambda: window.print()})

    def show(self, items: Sequence[Item], note: str = "", is_busy: bool = False) -> None:
        drawn = pages(items, self.inputs("answers").checked)
        self.find(".pages").innerHTML = "".join(drawn)
        if drawn and not is_busy:
            note += f" {counted(len(items), 'puzzle')} on {counted(len(drawn), 'page')}."
        self.fields.text("[role=status]", note.strip())
        self.fields.flag("[data-action=print]", "aria-disabled", is_busy or not drawn)
        if not is_busy and self.find("[data-action=cancel]:focus"):
            self.find("[data-action=print]").focus(NO_SCROLL)
        self.fields.show("[data-action=cancel]", is_busy)
