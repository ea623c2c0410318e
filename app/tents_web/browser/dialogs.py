"""Modal sheets. The browser traps the focus in them, and returns it when they close."""

from __future__ import annotations

from collections.abc import Callable

from tents_web.browser.dom import Element, Event, add, stage
from tents_web.browser.scope import Scope

_HEADER = """<header><h2></h2><button type="button" class="tool" data-close aria-label="Close">
<svg class="icon"><use href="#icon-close"/></svg></button></header>"""


class Dialog:
    """Opens at once. Escape, a press outside it or on a `data-close` control closes it."""

    def __init__(self, owner: Scope, title: str, body: str) -> None:
        self.scope = Scope()
        self.root = add(stage(), "dialog", aria_label=title)
        self.root.innerHTML = f'<div class="sheet">{_HEADER}{body}</div>'
        self.find("h2").textContent = title
        self._pressed_outside = False
        self.scope.on_close(self.root.remove)
        self.scope.on_close(self.root.close)
        self.scope.on_close(lambda: owner.forget(self.close))
        owner.on_close(self.close)
        self.scope.on(self.root, "pointerdown", self._press)
        self.scope.on(self.root, "click", self._click)
        self.scope.on(self.root, "close", lambda event: self.close())
        self.root.showModal()

    def find(self, selector: str) -> Element:
        return self.root.querySelector(selector)

    def on_choice(self, actions: dict[str, Callable[[], object]]) -> None:
        """Like `Scope.on_action`, but the dialog closes first."""

        def closing(action: Callable[[], object]) -> Callable[[], None]:
            def choose() -> None:
                self.close()
                action()

            return choose

        self.scope.on_action(self.root, {name: closing(it) for name, it in actions.items()})

    def close(self) -> None:
        self.scope.close()

    def _press(self, event: Event) -> None:
        self._pressed_outside = event.target == self.root

    def _click(self, event: Event) -> None:
        is_outside = self._pressed_outside and event.target == self.root
        if is_outside or event.target.closest("[data-close]"):
            self.close()


def confirm(owner: Scope, title: str, question: str, yes: str, then: Callable[[], object]) -> None:
    dialog = Dialog(
        owner,
        title,
        '<p></p><div class="buttons"><button class="button" data-close autofocus>Cancel</button>'
        '<button class="button primary" data-action="yes"></button></div>',
    )
    dialog.find("p").textContent = question
    dialog.find("[data-action=yes]").textContent = yes
    dialog.on_choice({"yes": then})
