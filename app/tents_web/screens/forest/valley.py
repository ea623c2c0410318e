# mypy: ignore-errors
"""The hills and skies on the page: built when they come near, and moved by transforms alone."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil, floor

from tents_web.browser.dom import add
from tents_web.browser.elements import Element
from tents_web.model.forest.camera import AHEAD, BEHIND, HILLS, Frame, Pose, far, pose
from tents_web.model.forest.camps import LOOKOUT
from tents_web.model.forest.scenery.hills import hill
from tents_web.model.forest.scenery.light import HOURS, mixed, palette
from tents_web.model.forest.scenery.lookout import lookout
from tents_web.model.forest.scenery.sky import sky

FLAT_REACH = 400, 1200
"""How far to each side a panel of Simple view shows: upright, and on a sideways phone."""


class Layer:
    """An element that is shown or not, and whose styles are written only when they change."""

    def __init__(self, element: Element) -> None:
        self.element, self._style = element, element.style
        self._classes = element.classList
        self._written: dict[str, object] = {}

    def style(self, name: str, value: str) -> None:
        if self._written.get(name) != value:
            self._written[name] = value
            self._style.setProperty(name, value)

    def mark(self, name: str, is_on: bool) -> None:
        if self._written.get(name, False) != is_on:
            self._written[name] = is_on
            self._classes.toggle(name, is_on)


class Valley:
    def __init__(self, sections: list[Element], on_built: Callable[[int], None]) -> None:
        self._sections, self._on_built = sections, on_built
        self._skies = [Layer(section.querySelector(".sky")) for section in sections]
        self._heavens: dict[int, tuple[Layer, Layer]] = {}
        self._hills = {at: Layer(self._hill_element(at)) for at in HILLS}
        self._built: dict[float, tuple[int, int]] = {}
        for depth, layer in enumerate(self._hills.values()):
            layer.style("--depth", str(depth + 1))

    def show(self, camera: float, frame: Frame) -> None:
        for at, layer in self._hills.items():
            posed = pose(at, camera, frame)
            if posed:
                self._build(at, frame.near, far(frame.near))
                self._pose(layer, posed)
            layer.mark("shown", posed is not None)
        earlier, later, part = floor(camera), ceil(camera), camera % 1
        for stop, layer in enumerate(self._skies):
            layer.mark("shown", stop in (earlier, later))
            if stop in (earlier, later):
                layer.style("opacity", "1" if stop == earlier else f"{part:.3f}")
                self._turn_sky(stop, camera)

    def prepare(self, camera: float, frame: Frame) -> bool:
        """Build one hill that the next leg of the walk will need, and say if there was one."""
        coming = (at for at in HILLS if -AHEAD - 1 < camera - at < BEHIND + 1)
        return any(self._build(at, frame.near, far(frame.near)) for at in coming)

    def lay_flat(self) -> None:
        for stop, layer in enumerate(self._skies):
            self._build(stop, *FLAT_REACH)
            self._pose(self._hills[stop], Pose(0, 0, 1, 1, is_upright=True, is_passed=False))
            layer.style("opacity", "1")
            self._turn_sky(stop, stop)

    def _hill_element(self, at: float) -> Element:
        section = self._sections[max(0, ceil(at))]
        if at >= 0 and at % 1 == 0:
            return section.querySelector(".hill")
        verge = add(section, "div", class_="hill verge", aria_hidden="true")
        add(verge, "div", class_="scenery")
        return verge

    def _build(self, at: float, near: int, far: int) -> bool:
        if self._built.get(at) == (near, far):
            return False
        self._built[at] = near, far
        scenery = self._hills[at].element.firstElementChild
        scenery.style.cssText = palette(max(0, ceil(at)))
        scenery.innerHTML = lookout(far) if at == LOOKOUT else hill(at, near, far)
        if at >= 0 and at % 1 == 0:
            self._on_built(int(at))
        return True

    def _pose(self, layer: Layer, posed: Pose) -> None:
        x, y, scale, opacity, is_upright, is_passed = posed
        layer.style("transform", f"translate({x:.1f}px,{y:.1f}px)scale({scale:.4f})")
        layer.style("opacity", f"{opacity:.2f}")
        layer.mark("upright", is_upright)
        layer.mark("passed", is_passed)

    def _turn_sky(self, stop: int, camera: float) -> None:
        if stop not in self._heavens:
            element = self._skies[stop].element
            element.innerHTML = f'<div style="{palette(stop)}">{sky(stop)}</div>'
            find = element.querySelector
            self._heavens[stop] = Layer(find(".sun")), Layer(find(".peaks"))
        sun, peaks = self._heavens[stop]
        across, up = mixed(HOURS[floor(camera)].sun_at, HOURS[ceil(camera)].sun_at, camera % 1)
        sun.style("translate", f"calc({across:.3f}*var(--span)) calc({-up:.3f}*var(--vault))")
        # The last leg climbs, so the horizon sinks and the stars have room.
        climbed = max(0, camera - LOOKOUT + 1)
        peaks.style("translate", f"0 calc({climbed:.3f}*(var(--top) - var(--vault) - 90*var(--u)))")
