"""The menu, and full screen."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from pyscript import document

from tents.language import _
from tents_web.browser.dialogs import Dialog
from tents_web.browser.dom import markup
from tents_web.browser.elements import Element
from tents_web.browser.scope import Scope
from tents_web.model.game.session import Session


def open_menu(scope: Scope, session: Session, actions: Mapping[str, Callable[[], object]]) -> None:
    dialog = Dialog(scope, _("Menu"), markup(__file__, "menu"))
    for action in "opening-grass", "rewind":
        dialog.field(f"[data-action={action}]").disabled = not session.takes_moves
    dialog.field("[data-action=restart]").disabled = session.is_paused
    dialog.on_choice(actions)


def toggle_full_screen(root: Element) -> None:
    """Where the browser has no full screen, or refuses it, focus mode hides the heading."""

    def toggle_focus_mode(error: object = None) -> None:
        root.classList.toggle("focused")

    page = document.documentElement
    can_fill = getattr(page, "requestFullscreen", None) and document.fullscreenEnabled
    if getattr(document, "fullscreenElement", None):
        document.exitFullscreen()
    elif can_fill and not root.classList.contains("focused"):
        page.requestFullscreen().then(lambda done: None, toggle_focus_mode)
    else:
        toggle_focus_mode()
