"""Unfinished games, best times, and moving progress to another device."""

from __future__ import annotations

from typing import Any, Protocol, cast

from tents.language import _
from tents_web.browser.app import App
from tents_web.browser.dialogs import Dialog, confirm
from tents_web.browser.dom import Fields, add, markup
from tents_web.browser.elements import Event, Field
from tents_web.browser.offline import save_file
from tents_web.browser.scope import Scope, guarded
from tents_web.model import backup
from tents_web.model.game.clock import reading
from tents_web.model.game.keeper import discard
from tents_web.model.game.saves import BOOKMARK, GAME, Bookmark, unfinished
from tents_web.model.game.standings import standings
from tents_web.model.levels import LEVEL_NAMES, puzzle_title

LARGEST_FILE = 20_000_000


class _FilePicker(Field, Protocol):
    files: Any


class ProgressPanel:
    def __init__(self, app: App, scope: Scope) -> None:
        self._app = app
        self._dialog = dialog = Dialog(scope, _("Progress"), markup(__file__, "progress"))
        self._fields = Fields(dialog.root)
        self._picker = cast(_FilePicker, dialog.find("[type=file]"))
        dialog.scope.on(self._picker, "change", self._picked)
        dialog.scope.on(dialog.find(".games"), "click", self._chosen)
        dialog.scope.on_action(dialog.root, {"export": self._export, "import": self._picker.click})
        self._refresh()

    def _refresh(self) -> None:
        store, fields = self._app.store, self._fields
        games = {name: game for name in unfinished(store) if (game := store.read(GAME, name))}
        records = standings(store)
        fields.show(".no-games", not games)
        fields.show(".no-records", not records)
        fields.show("table", bool(records))
        fields.show(".aside", bool(store.unreadable))
        items = self._dialog.find(".games")
        items.replaceChildren()
        for name, game in games.items():
            item = add(items, "li", data_name=name)
            resume = add(item, "button", class_="button")
            add(resume, "span", _("Resume"), class_="unseen")
            add(resume, "b", game.title)
            add(resume, "small", game.state)
            label = _("Discard {game}, {state}", game=game.title, state=game.state)
            cross = add(item, "button", class_="tool", aria_label=label)
            cross.innerHTML = '<svg class="icon"><use href="#icon-close"/></svg>'
        rows = self._dialog.find("tbody")
        rows.replaceChildren()
        order = {level: at for at, level in enumerate(LEVEL_NAMES)}
        for size, level in sorted(records, key=lambda it: (len(it[0]), it[0], order.get(it[1], 4))):
            solved, best = records[size, level]
            row = add(rows, "tr")
            add(row, "th", puzzle_title(size, level), scope="row")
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
            question = _("Your unfinished game ({game}) will be gone for good.", game=game.title)
            confirm(
                self._dialog.scope,
                _("Discard it?"),
                question,
                _("Discard"),
                lambda: self._discard(name),
            )
        else:
            app.close_screen()
            app.tab_store.write(BOOKMARK, Bookmark(name))
            app.go(game.address, replace=game.address == app.address)

    def _discard(self, name: str) -> None:
        discard(self._app.store, name)
        self._changed()
        self._dialog.find("[data-close]").focus()

    def _export(self) -> None:
        save_file("tents-progress.json", backup.export(self._app.store), "application/json")

    def _picked(self, event: Event) -> None:
        if not (file := self._picker.files.item(0)):
            return
        if file.size > LARGEST_FILE:
            self._say(_("That file is far too big to be Tents progress. Nothing was changed."))
        else:
            file.text().then(
                lambda text: guarded(self._import, text),
                lambda error: self._say(_("That file could not be read. Nothing was changed.")),
            )
        self._picker.value = ""

    def _import(self, text: str) -> None:
        try:
            imported = backup.import_into(self._app.store, text)
        except backup.BackupError as error:
            self._say(str(error))
            return
        self._say(imported.text)
        self._changed()

    def _changed(self) -> None:
        self._app.catch_up()
        self._refresh()

    def _say(self, text: str) -> None:
        self._fields.text("[role=status]", text)


def open_panel(app: App, scope: Scope) -> None:
    ProgressPanel(app, scope)
