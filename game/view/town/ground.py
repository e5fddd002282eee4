"""A town's ground, rasterised in small tiles before they come into view."""

import math
from itertools import product

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.engine import svg
from game.engine.atlas import Sprite, new_page
from game.engine.camera import Camera
from game.engine.canvas import Canvas
from game.engine.chores import Steps
from game.engine.patchwork import Patchwork
from game.town.plan import Plan

_TILE = 256  # Device pixels.
_PAGE = 3 * _TILE  # Tiles that share a texture are drawn in one batch.
_SKETCH = 640  # Pixels along the page's longer side.
_AHEAD, _KEPT = 192, 256  # Pixels beyond the view.
_STRIDE = 64  # It looks again when the view has moved this far.
# As distances of chores. Late ground is noticed less than a late prop or person.
_IN_VIEW, _BEYOND = 80, 250

Tile = tuple[int, int]


def draw_ground(canvas: Canvas, camera: Camera, plan: Plan) -> None:
    scale = camera.zoom * canvas.density
    holder = canvas.cached("town ground", list[_Ground])
    if not holder or holder[0].plan is not plan or holder[0].scale != scale:
        if holder:
            holder[0].keep_only(canvas, set())
        holder[:] = [_Ground(canvas.renderer, plan, scale)]
    corner = round(camera.left * scale), round(camera.top * scale)
    holder[0].draw(canvas, pygame.Rect(corner, canvas.pixels(canvas.box).size))


class _Ground:
    """The textures of one ground at one scale."""

    def __init__(self, renderer: Renderer, plan: Plan, scale: float) -> None:
        self.plan, self.scale = plan, scale
        self._renderer = renderer
        page = svg.Bounds(*plan.page)
        rough = svg.rasterise(plan.ground, page, _SKETCH / max(page))
        self._sketch = Texture.from_surface(renderer, rough.surface)
        self._whole = svg.covered(page, scale)
        self._patchwork = Patchwork(plan.ground)
        self._slots: dict[Tile, Sprite] = {}  # Of the tiles that are made, or on their way.
        self._spare: list[Sprite] = []
        self._made: set[Tile] = set()
        self._looked_from: Tile | None = None
        self._near: list[Sprite] = []  # Those made that may be in view, by texture.
        self._missing: list[pygame.Rect] = []

    def draw(self, canvas: Canvas, view: pygame.Rect) -> None:
        """Until all the tiles in view are there, a rough sketch shows through."""
        left, top = view.left, view.top
        if (here := (left // _STRIDE, top // _STRIDE)) != self._looked_from:
            self._looked_from = here
            self._look_ahead(canvas, view)
        if view.collidelist(self._missing) >= 0:
            self._sketch.draw(None, self._whole.move(-left, -top))
        for texture, source, x, y in self._near:
            texture.draw(source, (x - left, y - top, source.width, source.height))

    def keep_only(self, canvas: Canvas, tiles: set[Tile]) -> None:
        for tile in self._slots.keys() - tiles:
            canvas.chores.cancel((self, tile))
            self._spare.append(self._slots.pop(tile))
            self._made.discard(tile)

    def _look_ahead(self, canvas: Canvas, view: pygame.Rect) -> None:
        self.keep_only(canvas, set(self._tiles(view, _KEPT)))
        shown = self._tiles(view, _STRIDE)
        for tile in self._tiles(view, _AHEAD):
            if tile not in self._made:
                if tile not in self._slots:
                    self._slots[tile] = self._take_slot(self._area(tile))
                distance = _IN_VIEW if tile in shown else _BEYOND
                canvas.chores.add((self, tile), self._sharpen(tile), distance)
        made = [self._slots[tile] for tile in shown if tile in self._made]
        self._near = sorted(made, key=lambda sprite: id(sprite.texture))
        self._missing = [self._area(tile) for tile in shown if tile not in self._made]

    def _sharpen(self, tile: Tile) -> Steps:
        area, slot = self._area(tile), self._slots[tile]
        yield from self._patchwork.paint(slot, area, self.scale)
        self._made.add(tile)
        if area in self._missing:
            self._missing.remove(area)
            self._near.append(slot)

    def _take_slot(self, area: pygame.Rect) -> Sprite:
        if not self._spare:
            page, corners = new_page(self._renderer, (_PAGE, _PAGE)), range(0, _PAGE, _TILE)
            self._spare = [
                Sprite(page, pygame.Rect(x, y, 0, 0), 0, 0) for x, y in product(corners, corners)
            ]
        texture, source, _, _ = self._spare.pop()
        return Sprite(texture, pygame.Rect(source.topleft, area.size), area.left, area.top)

    def _area(self, tile: Tile) -> pygame.Rect:
        return self._whole.clip(tile[0] * _TILE, tile[1] * _TILE, _TILE, _TILE)

    def _tiles(self, view: pygame.Rect, margin: int) -> list[Tile]:
        area = self._whole.clip(view.inflate(2 * margin, 2 * margin))
        columns = range(area.left // _TILE, math.ceil(area.right / _TILE))
        rows = range(area.top // _TILE, math.ceil(area.bottom / _TILE))
        return [(column, row) for row in rows for column in columns] if area else []
