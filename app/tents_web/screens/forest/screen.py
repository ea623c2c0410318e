# mypy: ignore-errors
"""The forest screen: ties the walk to the valley, the campsites, the map and the store."""

from __future__ import annotations

from pathlib import Path

from pyscript import document, window
from pyscript.ffi import to_js

from tents_web.browser.app import App, Screen
from tents_web.browser.dom import NO_SCROLL, Fields, add, markup
from tents_web.browser.elements import Event, KeyEvent
from tents_web.browser.keyboard import name_of
from tents_web.model.forest.camera import ARRIVED, eased, nearest_stop, next_stop
from tents_web.model.forest.camps import CAMPS, LOOKOUT, STOPS
from tents_web.model.forest.saves import WHEREABOUTS, Whereabouts
from tents_web.model.forest.scenery.badges import badge
from tents_web.model.forest.words import view_from_the_lookout
from tents_web.screens.forest.campsite import Campsite
from tents_web.screens.forest.valley import Valley
from tents_web.screens.forest.walk import Walk

STYLES = ("scenery", "valley", "simple")
NEAREST = to_js({"block": "nearest"})
PAUSE = 0.12
"""Seconds of rest before saving the place and building what lies ahead."""


class Forest(Screen):
    def __init__(self, app: App) -> None:
        sheets = (Path(__file__).with_name(f"{name}.css").read_text("utf-8") for name in STYLES)
        page = f"{markup(__file__, 'forest')}<style>{''.join(sheets)}</style>"
        super().__init__(app, "The Folding Forest", "forest", page)
        self._fields = Fields(self.root)
        self._campsites = {stop: self._add_campsite(stop) for stop in range(1, LOOKOUT)}
        self._sections = list(self.root.querySelectorAll(".stop"))
        self._draw_map()
        self._valley = Valley(self._sections, self._furnish)
        self._walk = Walk(
            self.scope, self.root, self._show_place, self._focus_stop, self._follow_flat_page
        )
        self._rest_in = self.scope.timer(self._rest)
        here = app.tab_store.read(WHEREABOUTS) or app.store.read(WHEREABOUTS) or Whereabouts()
        self._stop, self._is_simple = nearest_stop(here.stop), here.is_simple
        self.scope.on_action(
            self.root,
            {
                "play": lambda: app.go("#/play"),
                "simple": self._toggle_simple,
                "onward": self._go_onward,
            },
        )
        self.scope.on(self.root, "click", self._click)
        self.scope.on(self.root, "keyup", self._key_up)
        self.scope.on(document, "keydown", self._key_down)
        self.scope.on(window, "resize", lambda event: self._resize())
        self.scope.on(window, "storage", lambda event: self._reload())
        self.scope.on(window, "pagehide", lambda event: self._remember())
        self.scope.on_close(self._remember)
        self._lay_out()
        self.show_progress()

    def attend(self, stop: int) -> None:
        """Make this the stop whose words are shown and spoken, as something is done there."""
        self._stand_at(stop)
        if not self._is_simple and self._is_between():
            self._walk.set_off(stop)

    def announce(self, text: str) -> None:
        """For screen readers only."""
        self._fields.text(".announcer", text)

    def show_progress(self) -> None:
        lit = [stop for stop, campsite in self._campsites.items() if campsite.clearing.is_lit]
        for stop in lit:
            self._fields.attribute(_pin(stop), "aria-label", f"{_pin_name(stop)}, lit")
            for element in self.root.querySelectorAll(f'[data-camp="{stop}"]'):
                element.classList.add("lit")
        self._fields.attribute(".stops", "data-all-lit", "" if len(lit) == len(CAMPS) else None)
        view = view_from_the_lookout(len(lit), len(CAMPS))
        self._fields.text(f"{_section(LOOKOUT)} .remark", view)

    def _add_campsite(self, stop: int) -> Campsite:
        number, name = str(stop), _pin_name(stop)
        stops = self.find(".stops")
        section = add(stops, "section", class_="stop", tabindex="-1", aria_label=name)
        section.dataset.stop = section.dataset.camp = number
        self.find(_section(LOOKOUT)).before(section)
        return Campsite(self, stop, section)

    def _draw_map(self) -> None:
        pins = (
            f'<button data-pin="{stop}" data-camp="{stop}" title="{name}" '
            f'aria-label="{_pin_name(stop)}">{badge(stop)}</button>'
            for stop, name in enumerate(STOPS)
        )
        self.find(".map").insertAdjacentHTML("beforeend", "".join(pins))

    def _furnish(self, stop: int) -> None:
        if stop in self._campsites:
            self._campsites[stop].lay_board()
        elif stop == LOOKOUT:
            self.show_progress()

    def _toggle_simple(self) -> None:
        self._follow_flat_page()
        self._is_simple = not self._is_simple
        self._lay_out()

    def _follow_flat_page(self) -> None:
        """In Simple view, the visitor is at a stop that crosses the middle half of the window."""
        if not self._is_simple or window.innerWidth != self._width:
            return
        boxes = [section.getBoundingClientRect() for section in self._sections]
        height = window.innerHeight
        if not (boxes[self._stop].top < height * 3 / 4 and boxes[self._stop].bottom > height / 4):
            central = (stop for stop, box in enumerate(boxes) if box.bottom >= height / 2)
            self._stand_at(next(central, LOOKOUT))

    def _resize(self) -> None:
        """A new width refolds Simple view. A new height alone may be a phone's address bar."""
        if self._is_simple and window.innerWidth != self._width:
            self._lay_out()

    def _lay_out(self) -> None:
        self._width: float = window.innerWidth
        self.root.className = "simple" if self._is_simple else "valley"
        self._fields.flag("[data-action=simple]", "aria-pressed", self._is_simple)
        if self._is_simple:
            self._walk.leave()
            self._valley.lay_flat()
            section = self._sections[self._stop]
            section.scrollIntoView()
            section.querySelector(".note").scrollIntoView(NEAREST)
        else:
            self._walk.follow(self._stop)
        self._show_stop()

    def _stand_at(self, stop: int) -> None:
        if stop != self._stop:
            self._stop = stop
            self._show_stop()

    def _is_between(self) -> bool:
        return not self._walk.is_still and abs(self._walk.place - self._stop) > ARRIVED

    def _show_stop(self) -> None:
        fields = self._fields
        for stop in range(len(STOPS)):
            is_here = stop == self._stop
            is_away = not (is_here or self._is_simple)
            fields.attribute(_section(stop), "inert", "" if is_away else None)
            fields.attribute(_section(stop), "aria-hidden", "true" if is_away else None)
            fields.attribute(f"{_section(stop)} .remark", "role", "status" if is_here else None)
            fields.attribute(_pin(stop), "aria-current", "step" if is_here else None)
        self._rest_in(PAUSE)

    def _remember(self) -> None:
        for store in self.app.store, self.app.tab_store:
            store.write(WHEREABOUTS, Whereabouts(self._stop, self._is_simple))

    def _show_place(self) -> None:
        walk, fields = self._walk, self._fields
        self._stand_at(nearest_stop(walk.place))
        place = self._stop if walk.is_still else walk.place
        self._valley.show(eased(place), walk.frame)
        is_between = self._is_between()
        fields.attribute(".stops", "data-between", "" if is_between else None)
        fields.text(".onward", "Skip walk" if walk.stroll else "Continue")
        fields.show(".onward", bool(walk.stroll) or is_between or self._stop != LOOKOUT)
        self._rest_in(PAUSE)

    def _rest(self) -> None:
        self._remember()
        if not self._is_simple and self._valley.prepare(self._stop, self._walk.frame):
            self._rest_in(PAUSE)

    def _go_onward(self) -> None:
        walk = self._walk
        if walk.stroll:
            walk.arrive(walk.stroll.stop)
        else:
            walk.set_off(next_stop(self._stop if walk.is_still else walk.place))

    def _focus_stop(self) -> None:
        section = self._sections[self._stop]
        if not section.contains(document.activeElement):
            section.focus(NO_SCROLL)

    def _click(self, event: Event) -> None:
        if pin := event.target.closest("[data-pin]"):
            self._walk.arrive(int(pin.dataset.pin))
        elif figure := event.target.closest(".prop"):
            # Two names for one animation, so that every tap starts it again.
            figure.dataset.poked = "even" if figure.matches("[data-poked=odd]") else "odd"

    def _key_up(self, event: Event) -> None:
        """What has the keyboard must be in view, with its words."""
        section = event.target.closest(".stop")
        moved_cursor = event.key.startswith("Arrow") and event.target.matches("[role=gridcell]")
        if section and (event.key == "Tab" or moved_cursor):
            self.attend(int(section.dataset.stop))
            if self._is_simple:
                section.scrollIntoView(NEAREST)
                event.target.scrollIntoView(NEAREST)

    def _key_down(self, event: KeyEvent) -> None:
        campsite = self._campsites.get(self._stop)
        if campsite and name_of(event) == "undo" and not document.querySelector("dialog[open]"):
            event.preventDefault()
            campsite.undo()

    def _reload(self) -> None:
        for campsite in self._campsites.values():
            campsite.clearing.load()
            campsite.refresh()
        self.show_progress()


def _section(stop: int) -> str:
    return f'[data-stop="{stop}"]'


def _pin(stop: int) -> str:
    return f'[data-pin="{stop}"]'


def _pin_name(stop: int) -> str:
    return f"Campsite {stop}: {STOPS[stop]}" if 0 < stop < LOOKOUT else STOPS[stop]
