"""Draws a scene, in a skin, through a viewport."""

from __future__ import annotations

from tents.grid import Cell, Cells
from tents_web.browser.dom import Element
from tents_web.browser.ground import Ground, Layers
from tents_web.browser.sprites import Sprites
from tents_web.model.art import UNIT, Drawing, Skin
from tents_web.model.motion import Motion
from tents_web.model.overlay import frame, more_beyond, overlay
from tents_web.model.scene import Scene
from tents_web.model.viewport import Viewport

OVERVIEW_PIXELS = 1600
"""The side of the picture of the whole board that is stretched while it is being pinched."""


class Painter:
    def __init__(self, canvas: Element, skin: Skin) -> None:
        self._canvas = canvas
        self._context = canvas.getContext("2d")
        self._skin = skin
        self._sprites = Sprites(canvas)
        self._size = 0, 0
        self._sharp: Ground | None = None
        self._overview: Ground | None = None
        self._number_pixels = 1
        self._scene: Scene | None = None
        self._cursor: Cell | None = None
        self._overlay: Drawing = ()

    def restyle(self) -> None:
        """Forget all that was drawn, as the theme or font has changed or the browser lost it."""
        for ground in self._sharp, self._overview:
            if ground:
                ground.release()
        self._sharp = self._overview = None
        self._sprites = Sprites(self._canvas)

    def paint(
        self, view: Viewport, scene: Scene, cursor: Cell | None, motion: Motion, pinching: bool
    ) -> None:
        if scene is not self._scene or cursor != self._cursor:
            self._scene, self._cursor, self._overlay = scene, cursor, overlay(scene, cursor)
        context, ratio = self._context, view.ratio
        self._clear(view)
        context.setTransform(ratio, 0, 0, ratio, 0, 0)
        if self._skin.backing:
            self._sprites.draw(context, frame(view, self._skin.backing))
        context.save()
        rim = 0 if view.is_zoomed else 4
        context.beginPath()
        x, y = view.x, view.y
        context.rect(x.start - rim, y.start - rim, x.length + 2 * rim, y.length + 2 * rim)
        context.clip()
        context.translate(x.origin, y.origin)
        self._paint_cells(view, scene, motion, pinching)
        context.scale(view.cell / UNIT, view.cell / UNIT)
        self._sprites.draw(context, self._overlay, thinnest=1.5 * UNIT / view.cell)
        context.restore()
        self._sprites.draw(context, more_beyond(view))
        if scene.numbered:
            self._paint_numbers(view, scene, pinching)

    def _clear(self, view: Viewport) -> None:
        size = round(view.width * view.ratio), round(view.height * view.ratio)
        if size != self._size:
            self._size = self._canvas.width, self._canvas.height = size
        self._context.resetTransform()
        self._context.clearRect(0, 0, *size)

    def _paint_cells(self, view: Viewport, scene: Scene, motion: Motion, pinching: bool) -> None:
        context, cell, skin = self._context, view.cell, self._skin
        ground = self._ground(view, pinching)
        ground.update(self._sprites, self._layers(scene, motion))
        rows, columns = ground.rows, ground.columns
        place = columns.start * cell, rows.start * cell, len(columns) * cell, len(rows) * cell
        context.drawImage(ground.canvas, *place)

        def stamp(drawing: Drawing, cells: Cells, height: float = 1) -> None:
            for row, column in view.grid.cells(cells):
                # A tent unfolds from its foot, which is a little above the cell's.
                top = (row + 0.84 * (1 - height)) * cell
                sprite = self._sprites.cell(drawing, ground.pixels)
                context.drawImage(sprite, column * cell, top, cell, cell * height)

        stamp(skin.tent, motion.rising & scene.position.tents, motion.height)
        stamp(skin.tent, motion.folding, max(0, 1 - motion.height))
        if scene.pointing.ghost_tents | scene.pointing.ghost_grass:
            context.globalAlpha = 0.55
            stamp(skin.tent, scene.pointing.ghost_tents)
            stamp(skin.turf + skin.grass, scene.pointing.ghost_grass)
            context.globalAlpha = 1

    def _ground(self, view: Viewport, pinching: bool) -> Ground:
        """The cells in view, pixel for pixel; in a pinch, any picture that holds them."""
        grid, pixels = view.grid, round(view.cell * view.ratio)
        shown = view.y.shown(view.cell), view.x.shown(view.cell)
        sharp = self._sharp
        if sharp and sharp.covers(grid, *shown) and (pinching or sharp.pixels == pixels):
            return sharp
        if not pinching:
            if sharp:
                sharp.release()
            self._sharp = Ground(grid, pixels, *shown)
            return self._sharp
        if not self._overview or self._overview.grid is not grid:
            pixels = OVERVIEW_PIXELS // max(grid.width, grid.height)
            self._overview = Ground(grid, pixels, range(grid.height), range(grid.width))
        return self._overview

    def _layers(self, scene: Scene, motion: Motion) -> Layers:
        skin, position = self._skin, scene.position
        served = position.grid.mask(tree for tree, _ in scene.links)
        standing = position.tents & ~motion.rising
        lit = standing & ~motion.unlit if scene.lit else 0
        # A solved board needs no notes, so all of it turns to meadow.
        bare = position.open & ~motion.unlit if scene.lit else 0
        return (
            (skin.patch, position.open & ~scene.sprigs & ~bare),
            (skin.turf, position.tents & motion.rising | bare & ~scene.sprigs),
            (skin.turf + skin.grass, position.grass & ~scene.sprigs),
            (skin.turf + skin.sprig, scene.sprigs),
            (skin.turf + skin.tree, position.trees & ~served),
            (skin.turf + skin.served_tree, served),
            (skin.turf + skin.tent, standing & ~lit),
            (skin.turf + skin.lit_tent, lit),
        )

    def _paint_numbers(self, view: Viewport, scene: Scene, pinching: bool) -> None:
        ratio, cell = view.ratio, view.cell * view.ratio
        size = round(min(view.gutter - 3, view.cell * 1.15) * ratio)
        if not pinching:
            self._number_pixels = size
        sprite, pixels, stamp = self._sprites.number, self._number_pixels, self._context.drawImage
        self._context.resetTransform()
        numbers = scene.numbers()
        for along, across, first in (view.y, view.x, 0), (view.x, view.y, view.grid.height):
            beside = round((across.start - 4) * ratio) - size
            lowest, highest = along.start * ratio, along.end * ratio
            for at in along.shown(view.cell):
                middle = along.origin * ratio + (at + 0.5) * cell
                if lowest <= middle <= highest:
                    place = round(middle - size / 2)
                    x, y = (place, beside) if first else (beside, place)
                    stamp(sprite(*numbers[first + at], pixels), x, y, size, size)
