# mypy: ignore-errors
"""The start screen. Its markup is in index.html, so that it paints before Python arrives."""

from __future__ import annotations

from tents_web.browser import offline
from tents_web.browser.app import App, Screen
from tents_web.browser.dealing import GameStarter
from tents_web.browser.dom import Fields
from tents_web.browser.elements import Event, KeyEvent
from tents_web.model.game.deck import CHOICE, Choice
from tents_web.model.game.saves import BOOKMARK
from tents_web.model.game.suggestions import game_to_continue


class HomeScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "", "home")
        self._fields = Fields(self.root)
        self._form = self.find("#start-form")
        self._inputs = self._form.elements
        self._starter = GameStarter(app, self.scope, self._say)
        self._say("")
        self._recall_choice()
        self._close_bookmark()
        self._offer_game()
        self.scope.on(self._form, "submit", self._start)
        self.scope.on(self._form, "change", self._changed)
        self.scope.on(self.root, "keydown", self._key_down)
        self.scope.on_action(self.root, {"download": offline.download_copy})
        self.scope.timer(self._settle_in)(0.6)

    def _choice(self) -> Choice:
        value = {
            it: self._inputs.namedItem(it).value for it in ("size", "level", "width", "height")
        }
        sides = ("width", "height") if value["size"] == "custom" else ("size", "size")
        width, height = (int(float(value[side])) for side in sides)
        return Choice(width, height, value["level"])

    def _recall_choice(self) -> None:
        """Select what was played last, unless something was chosen while the page was loading."""
        choice = self.app.store.read(CHOICE)
        is_touched = self._form.querySelector(":checked:not([checked])")
        if choice and not is_touched and not self._form.hasAttribute("data-pressed"):
            inputs = self._inputs.namedItem
            inputs("size").value = "custom"
            inputs("width").value, inputs("height").value, inputs("level").value = choice
            if choice.width == choice.height:
                inputs("size").value = choice.width
        self._form.removeAttribute("data-pressed")
        self._enable_sides()

    def progress_changed(self) -> None:
        self._offer_game()
        self._show_daily()

    def _offer_game(self) -> None:
        """A game to continue, or to a newcomer the forest."""
        fields, bookmark = self._fields, self.app.bookmark
        game = game_to_continue(self.app.store, bookmark)
        fields.show("#welcome", not (bookmark or game))
        fields.show("#continue", bool(game))
        if game:
            fields.text("#continue small", f"{game.title} · {game.state}")
            fields.attribute("#continue", "href", game.address)

    def _close_bookmark(self) -> None:
        """Once the player has left a game for this screen, the next visit begins here."""
        app = self.app
        if (bookmark := app.bookmark) and bookmark.is_open and app.came_from:
            for store in app.store, app.tab_store:
                store.write(BOOKMARK, bookmark._replace(is_open=False))

    def _settle_in(self) -> None:
        """What can wait, so that a visitor who is only passing through is not slowed by it."""
        self._show_daily()
        self._prepare()

    def _show_daily(self) -> None:
        from tents_web.browser.today import today
        from tents_web.model.game.days import daily_state
        from tents_web.model.game.records import DAILY_WIN

        self._fields.text("#daily small", daily_state(self.app.store.names(DAILY_WIN), today()))

    def _enable_sides(self) -> None:
        """Out of sight, a half-typed side must not stop the form."""
        self.find("#sides").disabled = self._inputs.namedItem("size").value != "custom"

    def _changed(self, event: Event) -> None:
        self._enable_sides()
        self._starter.stop_waiting()
        self._say("")
        self._prepare()

    def _prepare(self) -> None:
        if self._form.checkValidity():
            self._starter.prepare(self._choice())

    def _key_down(self, event: KeyEvent) -> None:
        """After N in a game the focus is on the screen itself, and Enter starts the next."""
        if event.key == "Enter" and event.target == self.root:
            self._form.requestSubmit()

    def _start(self, event: Event) -> None:
        event.preventDefault()
        self.app.store.write(CHOICE, choice := self._choice())
        self._starter.start(choice)

    def _say(self, text: str) -> None:
        self._fields.text("#start-note", text)


def open_screen(app: App, argument: str) -> Screen:
    return HomeScreen(app)
