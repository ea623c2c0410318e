# mypy: ignore-errors
"""Unfinished games, best times, and moving progress to another device."""

from __future__ import annotations

from tents.wording.names import counted
from tents_web.browser.app import App
from tents_web.browser.dialogs import Dialog, confirm
from tents_web.browser.dom import Fields, add, markup
from tents_web.browser.elements import Event
from tents_web.browser.offline import save_file
from tents_web.browser.scope import Scope, guarded
from tents_web.model import backup
from tents_web.model.game.clock import reading
from tents_web.model.game.records import standings
from tents_web.model.game.saves import BOOKMARK, GAME, Bookmark, unfinished

LEVELS = ("easy", "medium", "hard", "expert", "")
LARGEST_FILE = 20_000_000


class Progress:
    def __init__(self, app: App, scope: Scope) -> None:
        self._app = app
        self._dialog = dialog = Dialog(scope, "Progress", markup(__file__, "progress"))
        self._fields = Fields(dialog.root)
        self._picker = dialog.find("[type=file]")
        dialog.scope.on(self._picker, "change", self._picked)
        dialog.scope.on(dialog.find(".games"), "click", self._chosen)
        dialog.scope.on_action(dialog.root, {"export": self._export, "import": self._picker.click})
        self._refresh()

    def _refresh(self) -> None:
        store, fields = self._app.store, self._fields
        games, records = unfinished(store), standings(store)
        fields.show(".no-games", not games)
        fields.show(".no-records", not records)
        fields.show("table", bool(records))
        fields.show(".aside", bool(store.unreadable))
        items = self._dialog.find(".games")
        items.replaceChildren()
        for name, game in games:
            item = add(items, "li", data_name=name)
            resume = add(item, "button", class_="button")
            add(resume, "span", "Resume ", class_="unseen")
            add(resume, "b", game.title)
            add(resume, "small", game.state)
            label = f"Discard {game.title}, {game.state}"
            discard = add(item, "button", class_="tool", aria_label=label)
            discard.innerHTML = '<svg class="icon"><use href="#icon-close"/></svg>'
        rows = self._dialog.find("tbody")
        rows.replaceChildren()
        order = {level: at for at, level in enumerate(LEVELS)}
        for size, level in sorted(records, key=lambda it: (len(it[0]), it[0], order.get(it[1], 0))):
            solved, best = records[size, level]
            row = add(rows, "tr")
            add(row, "th", f"{size} {level.capitalize()}", scope="row")
            add(row, "td", str(solved))
            add(row, "td", "–" if best is None else reading(best))

    def _chosen(self, event: Event) -> None:
        if not (button := event.target.closest("button")):
            return
        app, name = self._app, button.parentNode.dataset.name
        game = app.store.read(GAME, name)
        if game is None:
            self._refresh()
        elif button.matches(".tool"):
            question = f"Your unfinished game ({game.title}) will be gone for good."
            confirm(
                self._dialog.scope, "Discard it?", question, "Discard", lambda: self._discard(name)
            )
        else:
            app.close_screen()
            app.tab_store.write(BOOKMARK, Bookmark(name))
            app.go(game.address, replace=game.address == app.address)

    def _discard(self, name: str) -> None:
        self._app.store.remove(GAME, name)
        self._changed()
        self._dialog.find("[data-close]").focus()

    def _export(self) -> None:
        save_file("tents-progress.json", backup.export(self._app.store), "application/json")

    def _picked(self, event: Event) -> None:
        if not (file := self._picker.files.item(0)):
            return
        if file.size > LARGEST_FILE:
            self._say("That file is far too big to be Tents progress. Nothing was changed.")
        else:
            file.text().then(
                lambda text: guarded(self._import, text),
                lambda error: self._say("That file could not be read. Nothing was changed."),
            )
        self._picker.value = ""

    def _import(self, text: str) -> None:
        app = self._app
        try:
            added = backup.import_into(app.store, text).added
        except backup.BackupError as error:
            self._say(str(error))
            return
        self._say(
            f"Imported {counted(added, 'item')}." if added else "You have all of that already."
        )
        app.change_settings()
        self._changed()

    def _changed(self) -> None:
        self._refresh()
        if self._app.screen:
            self._app.screen.progress_changed()

    def _say(self, text: str) -> None:
        self._fields.text("[role=status]", text)


def open_panel(app: App, scope: Scope) -> None:
    Progress(app, scope)
