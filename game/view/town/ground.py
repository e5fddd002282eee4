"""A town's ground, rasterised in tiles as they come into view."""

import math
from dataclasses import dataclass, field

from pygame._sdl2.video import Texture

from game.engine import svg
from game.engine.camera import Camera
from game.engine.canvas import Canvas
from game.town.plan import Plan

_TILE = 384  # Device pixels.
_SKETCH = 640  # Pixels along the page's longer side.

Tile = tuple[int, int]


@dataclass
class _Kept:
    """The textures of one ground at one scale."""

    of: tuple[str, float] = ("", 0.0)
    sketch: Texture | None = None
    tiles: dict[Tile, Texture] = field(default_factory=dict)
    settled: tuple[range, range] | None = None  # The view for which nothing is left to make.


def draw_ground(canvas: Canvas, camera: Camera, plan: Plan) -> None:
    """One tile is made a frame. Until all are there, a rough sketch shows through."""
    scale, page = camera.zoom * canvas.density, plan.page
    kept = canvas.cached("town ground", _Kept)
    if kept.of != (plan.ground, scale):
        kept.of, kept.sketch, kept.tiles, kept.settled = (plan.ground, scale), None, {}, None
    left, top = round(camera.left * scale), round(camera.top * scale)

    def around(margin: int) -> tuple[range, range]:
        columns = _span(left, camera.width * scale, page.width * scale, margin)
        return columns, _span(top, camera.height * scale, page.height * scale, margin)

    def texture(area: svg.Bounds, scale: float) -> Texture:
        return Texture.from_surface(
            canvas.renderer, svg.rasterise(plan.ground, area, scale).surface
        )

    shown = _tiles(*around(0))
    if kept.settled != around(1):
        # Those in view come first, and then those that soon may be.
        if missing := [tile for tile in shown + _tiles(*around(1)) if tile not in kept.tiles]:
            x, y, side = (n * _TILE / scale for n in (*missing[0], 1))
            area = svg.Bounds(x, y, min(side, page.width - x), min(side, page.height - y))
            kept.tiles[missing[0]] = texture(area, scale)
        else:
            kept.settled, near = around(1), set(_tiles(*around(3)))
            kept.tiles = {tile: made for tile, made in kept.tiles.items() if tile in near}
    if not all(tile in kept.tiles for tile in shown):
        whole = svg.Bounds(0, 0, page.width, page.height)
        kept.sketch = kept.sketch or texture(whole, _SKETCH / max(page.width, page.height))
        kept.sketch.draw(None, (-left, -top, page.width * scale, page.height * scale))
    for column, row in shown:
        if tile := kept.tiles.get((column, row)):
            tile.draw(None, (column * _TILE - left, row * _TILE - top))


def _tiles(columns: range, rows: range) -> list[Tile]:
    return [(column, row) for row in rows for column in columns]


def _span(start: int, length: float, limit: float, margin: int) -> range:
    last = min(math.ceil((start + length) / _TILE) + margin, math.ceil(limit / _TILE))
    return range(max(0, start // _TILE - margin), last)
