"""The list of saved drafts in the Open sheet."""

from __future__ import annotations

from html import escape

from pyscript import window
from pyscript.ffi import to_js

from tents.language import _, language_in_use
from tents_web.browser.dialogs import Dialog, confirm
from tents_web.browser.elements import Event
from tents_web.model.solver.saves import SavedDraft, saved_drafts
from tents_web.model.solver.solver import Solver
from tents_web.model.solver.thumbnail import draft_thumbnail, draft_title

AT_A_TIME = 20
_WHEN = {"month": "short", "day": "numeric", "hour": "numeric", "minute": "numeric"}
_ITEM = (
    '<li data-name="{name}"><button class="button">{thumbnail}<b>{title}</b> <small>{when}</small>'
    '</button><button class="tool" aria-label="{discard}">'
    '<svg class="icon"><use href="#icon-close"/></svg></button></li>'
)


class DraftList:
    def __init__(self, dialog: Dialog, solver: Solver) -> None:
        self._dialog, self._solver = dialog, solver
        self._list = dialog.find(".drafts")
        self._dates = window.Intl.DateTimeFormat.new(language_in_use(), to_js(_WHEN))
        drafts = saved_drafts(solver.editor.drafts.store)
        self._unlisted = [item for item in drafts.items() if item[0] != solver.editor.name]
        dialog.scope.on(self._list, "click", self._click)
        dialog.scope.on_action(dialog.root, {"older": self._list_more})
        self._list_more()

    def _list_more(self) -> None:
        listed, self._unlisted = self._unlisted[:AT_A_TIME], self._unlisted[AT_A_TIME:]
        self._list.insertAdjacentHTML("beforeend", "".join(self._item(*it) for it in listed))
        self._dialog.find("[data-action=older]").hidden = not self._unlisted

    def _item(self, name: str, saved: SavedDraft) -> str:
        title = draft_title(saved.draft)
        return _ITEM.format(
            name=escape(name),
            thumbnail=draft_thumbnail(saved.draft.position),
            title=escape(title),
            when=escape(self._dates.format(saved.edited_at * 1000)),
            discard=escape(_("Discard {draft}", draft=title)),
        )

    def _click(self, event: Event) -> None:
        if not (button := event.target.closest("button")):
            return
        dialog, item = self._dialog, button.parentNode
        name = item.dataset.name

        def discard() -> None:
            self._solver.discard_draft(name)
            item.remove()
            dialog.find("[data-close]").focus()

        if button.matches(".tool"):
            question = _("This draft will be gone for good.")
            confirm(dialog.scope, _("Discard it?"), question, _("Discard"), discard)
        else:
            dialog.close()
            self._solver.open_draft(name)
