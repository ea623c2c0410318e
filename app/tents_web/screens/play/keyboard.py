"""The game's keys. They work wherever the focus is, short of a dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript import document

from tents_web.browser.elements import KeyEvent
from tents_web.browser.keyboard import name_of
from tents_web.browser.marking import MarkingKeys

if TYPE_CHECKING:
    from tents_web.screens.play.screen import Play

ACTIONS = {
    "undo": "undo",
    "redo": "redo",
    "h": "hint",
    "u": "nudge",
    "c": "check",
    "p": "pause",
    "n": "new",
    "f": "full-screen",
    "z": "zoom",
}


class Keyboard:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._marking = MarkingKeys(play.session)
        play.scope.on(document, "keydown", self._key_down)

    def press(self, name: str) -> bool:
        """Act on a key, and say whether it was one of the game's."""
        play = self._play
        if name in ACTIONS:
            self._marking.forget()
            play.actions[ACTIONS[name]]()
        elif not play.session.is_paused and self._marking.press(play.board, name):
            play.refresh()
        else:
            return False
        return True

    def _key_down(self, event: KeyEvent) -> None:
        name = name_of(event)
        if document.querySelector("dialog[open]") or not name:
            return
        if name == "press" and event.target.closest("button, a"):
            return
        if self._play.session.is_paused and name not in ACTIONS:
            return
        if self._play.board.press(name):
            event.preventDefault()
