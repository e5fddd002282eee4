"""A town's ground, rasterised in small tiles before they come into view."""

import math
from dataclasses import dataclass, field

from pygame._sdl2.video import Texture

from game.engine import svg
from game.engine.camera import Camera
from game.engine.canvas import Canvas
from game.engine.chores import Steps
from game.engine.patchwork import Patchwork
from game.town.plan import Plan

_TILE = 256  # Device pixels.
_BAND = 64 * _TILE  # Pixels a step.
_SKETCH = 640  # Pixels along the page's longer side.
_AHEAD, _KEPT = 1, 2  # Tiles beyond the view.

Tile = tuple[int, int]


@dataclass(eq=False)
class _Ground:
    """The textures of one ground at one scale."""

    plan: Plan
    scale: float
    patchwork: Patchwork
    sketch: Texture
    tiles: dict[Tile, Texture] = field(default_factory=dict)
    view: tuple[range, range] = (range(0), range(0))
    shown: list[Tile] = field(default_factory=list)
    wanted: list[Tile] = field(default_factory=list)  # Those in view, then those that soon may be.


def draw_ground(canvas: Canvas, camera: Camera, plan: Plan) -> None:
    """Until all the tiles in view are there, a rough sketch shows through."""
    scale, page = camera.zoom * canvas.density, plan.page
    holder = canvas.cached("town ground", list[_Ground])
    if not holder or holder[0].plan is not plan or holder[0].scale != scale:
        if holder:
            holder[0].wanted = []
        rough = svg.rasterise(plan.ground, svg.Bounds(*page), _SKETCH / max(page))
        sketch = Texture.from_surface(canvas.renderer, rough.surface)
        holder[:] = [_Ground(plan, scale, Patchwork(plan.ground), sketch)]
    ground, left, top = holder[0], round(camera.left * scale), round(camera.top * scale)

    def around(margin: int) -> tuple[range, range]:
        columns = _span(left, camera.width * scale, page.width * scale, margin)
        return columns, _span(top, camera.height * scale, page.height * scale, margin)

    if (view := around(0)) != ground.view:
        ground.view, ground.shown, near = view, _tiles(*view), set(_tiles(*around(_KEPT)))
        ground.tiles = {tile: made for tile, made in ground.tiles.items() if tile in near}
        ground.wanted = ground.shown + _tiles(*around(_AHEAD))
        canvas.chores.add(ground, _sharpen(canvas, ground), first=True)
    made = [(tile, ground.tiles[tile]) for tile in ground.shown if tile in ground.tiles]
    if len(made) < len(ground.shown):
        ground.sketch.draw(None, (-left, -top, page.width * scale, page.height * scale))
    for (column, row), texture in made:
        texture.draw(None, (column * _TILE - left, row * _TILE - top))


def _sharpen(canvas: Canvas, ground: _Ground) -> Steps:
    yield from ground.patchwork.cut()
    page, side = ground.plan.page, _TILE / ground.scale
    while tile := next((tile for tile in ground.wanted if tile not in ground.tiles), None):
        x, y = tile[0] * side, tile[1] * side
        area = svg.Bounds(x, y, min(side, page.width - x), min(side, page.height - y))
        bands = svg.rasterise_gradually(ground.patchwork.within, area, ground.scale, _BAND)
        ground.tiles[tile] = Texture.from_surface(canvas.renderer, (yield from bands).surface)


def _tiles(columns: range, rows: range) -> list[Tile]:
    return [(column, row) for row in rows for column in columns]


def _span(start: int, length: float, limit: float, margin: int) -> range:
    last = min(math.ceil((start + length) / _TILE) + margin, math.ceil(limit / _TILE))
    return range(max(0, start // _TILE - margin), last)
