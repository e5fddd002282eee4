"""A town's ground, rasterised in tiles as they come into view."""

import math

from pygame._sdl2.video import Texture

from game.engine import svg
from game.engine.camera import Camera
from game.engine.canvas import Canvas
from game.town.plan import Plan

_TILE = 512  # Device pixels.

Tile = tuple[int, int]


def draw_ground(canvas: Canvas, camera: Camera, plan: Plan) -> None:
    scale = camera.zoom * canvas.density
    kept: dict[Tile, Texture] = canvas.cached(("ground", plan.ground, scale), dict)
    left, top = round(camera.left * scale), round(camera.top * scale)

    def around(margin: int) -> list[Tile]:
        columns = _span(left, camera.width * scale, plan.page.width * scale, margin)
        rows = _span(top, camera.height * scale, plan.page.height * scale, margin)
        return [(column, row) for row in rows for column in columns]

    def make(tile: Tile) -> Texture:
        x, y, side = tile[0] * _TILE / scale, tile[1] * _TILE / scale, _TILE / scale
        area = svg.Bounds(x, y, min(side, plan.page.width - x), min(side, plan.page.height - y))
        return Texture.from_surface(
            canvas.renderer, svg.rasterise(plan.ground, area, scale).surface
        )

    shown = around(0)
    # With nothing to make for this frame, make one tile that will soon be wanted.
    missing = [t for t in shown if t not in kept] or [t for t in around(1) if t not in kept][:1]
    for tile in missing:
        kept[tile] = make(tile)
    if missing:
        for tile in kept.keys() - set(around(2)):
            del kept[tile]
    for column, row in shown:
        kept[column, row].draw(None, (column * _TILE - left, row * _TILE - top))


def _span(start: int, length: float, limit: float, margin: int) -> range:
    last = min(math.ceil((start + length) / _TILE) + margin, math.ceil(limit / _TILE))
    return range(max(0, start // _TILE - margin), last)
