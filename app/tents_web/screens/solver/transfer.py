# mypy: ignore-errors
"""Puzzles in and out: pasted, from a file, from the kept drafts, copied, or into the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pyscript import document, window
from pyscript.ffi import to_js

from tents.formats.limits import MAX_LENGTH
from tents.formats.puzzlink import to_code, to_link
from tents.puzzle import PuzzleError
from tents.wording.names import counted
from tents_web.browser.dialogs import Dialog, confirm
from tents_web.browser.dom import add, markup
from tents_web.browser.elements import Element, Event
from tents_web.browser.scope import guarded
from tents_web.browser.sharing import copy, share_link
from tents_web.model.solver.telling import Message

if TYPE_CHECKING:
    from tents_web.screens.solver.screen import Solver

LONGEST_NUMBER = 3
WHEN = {"month": "short", "day": "numeric", "hour": "numeric", "minute": "numeric"}


class Transfer:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._dialog: Dialog | None = None
        self.actions: dict[str, Callable[[], object]] = {
            "open": self._offer_to_open,
            "copy": self._offer_copies,
            "play": self._play,
        }
        solver.scope.on(document, "paste", self._pasted)
        solver.scope.on(document, "dragover", lambda event: event.preventDefault())
        solver.scope.on(document, "drop", self._dropped)

    def _load(self, text: str) -> None:
        from tents.formats.reader import read

        try:
            position = read(text)
        except PuzzleError as error:
            self._complain(str(error))
            return
        if self._dialog:
            self._dialog.close()
        self._solver.doing(lambda: self._solver.desk.load(position))()

    def _load_file(self, file: Element) -> None:
        def arrived(text: str) -> None:
            if self._solver.root.isConnected:
                guarded(self._load, text)

        # No character takes more than four bytes, so the reader still sees that it is too long.
        text = file.slice(0, 4 * MAX_LENGTH + 4).text()
        text.then(arrived, lambda error: self._complain("That file could not be read."))

    def _complain(self, text: str) -> None:
        if self._dialog and self._dialog.root.isConnected:
            self._dialog.find("[role=alert]").textContent = text
        else:
            self._solver.say(Message("That could not be opened", text, "fault"))

    def _pasted(self, event: Event) -> None:
        text = event.clipboardData.getData("text")
        is_number = document.activeElement.matches("input") and len(text.strip()) <= LONGEST_NUMBER
        if not (is_number or document.querySelector("dialog[open]")):
            event.preventDefault()
            if not self._solver.numbers.paste(text):
                self._load(text)

    def _dropped(self, event: Event) -> None:
        event.preventDefault()
        if file := event.dataTransfer.files.item(0):
            self._load_file(file)
        else:
            self._load(event.dataTransfer.getData("text"))

    def _offer_to_open(self) -> None:
        self._dialog = dialog = Dialog(
            self._solver.scope, "Open a puzzle", markup(__file__, "open")
        )
        picker = dialog.find("[type=file]")

        def picked(event: Event) -> None:
            if file := picker.files.item(0):
                self._load_file(file)
            picker.value = ""

        dialog.scope.on(picker, "change", picked)
        dialog.scope.on(dialog.find(".drafts"), "click", partial(self._draft_chosen, dialog))
        actions = {"load": lambda: self._load(dialog.find("textarea").value), "file": picker.click}
        dialog.scope.on_action(dialog.root, actions)
        self._list_drafts(dialog)

    def _list_drafts(self, dialog: Dialog) -> None:
        desk, items = self._solver.desk, dialog.find(".drafts")
        items.replaceChildren()
        dates = window.Intl.DateTimeFormat.new(None, to_js(WHEN))
        for name, (draft, edited_at) in desk.shelf.drafts().items():
            if draft.is_empty or name == desk.page.slot.name:
                continue
            trees = counted(draft.position.trees.bit_count(), "tree")
            title = f"{draft.grid.width}×{draft.grid.height}, {trees}"
            item = add(items, "li", data_name=name)
            resume = add(item, "button", class_="button")
            add(resume, "b", title)
            add(resume, "small", dates.format(edited_at * 1000))
            discard = add(item, "button", class_="tool", aria_label=f"Discard {title}")
            discard.innerHTML = '<svg class="icon"><use href="#icon-close"/></svg>'
        dialog.find(".kept").hidden = not items.children.length

    def _draft_chosen(self, dialog: Dialog, event: Event) -> None:
        if not (button := event.target.closest("button")):
            return
        solver, name = self._solver, button.parentNode.dataset.name

        def discard() -> None:
            solver.doing(lambda: solver.desk.shelf.discard(name))()
            self._list_drafts(dialog)
            dialog.find("[data-close]").focus()

        if button.matches(".tool"):
            question = "This draft will be gone for good."
            confirm(dialog.scope, "Discard it?", question, "Discard", discard)
        else:
            dialog.close()
            solver.doing(lambda: solver.desk.resume(name))()

    def _offer_copies(self) -> None:
        from tents.formats.tatham import to_id

        solver = self._solver
        if not solver.has_puzzle():
            return
        position = solver.desk.draft.position
        puzzle = position.puzzle
        dialog = Dialog(solver.scope, "Copy this puzzle", markup(__file__, "copy"))
        forms = {
            "Share link": share_link(puzzle, "solve"),
            "Text": str(position),
            "puzz.link link": to_link(puzzle),
        }
        try:
            forms["Tatham ID"] = to_id(puzzle)
        except PuzzleError as error:
            dialog.find("[data-action='Tatham ID']").disabled = True
            dialog.find("[data-action='Tatham ID'] + small").textContent = str(error)
        copies = {name: partial(copy, solver.scope, name, it) for name, it in forms.items()}
        dialog.on_choice({**copies, "print": lambda: solver.app.go(f"#/print/{to_code(puzzle)}")})

    def _play(self) -> None:
        solver = self._solver
        if solver.has_puzzle():
            solver.app.go(f"#/play/{to_code(solver.desk.draft.position.puzzle)}")
