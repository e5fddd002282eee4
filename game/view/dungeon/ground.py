"""Floors, walls, shadows and lamplight, painted once into squares before they come into view."""

import math
from functools import partial
from itertools import product

import pygame

from game.dungeon.geometry import TILE, centre
from game.dungeon.level import Level
from game.engine import mosaic
from game.engine.atlas import Sprite
from game.engine.canvas import WHITE, Canvas, Color
from game.engine.chores import Steps
from game.engine.made import Made
from game.view.dungeon.lens import Lens
from game.view.dungeon.tiles import has_lamp, layers_at, tile_sprite
from game.view.palette import NIGHT

_SQUARE = 288  # Pixels, at most, unless that is less than two tiles.
_LAMP_REACH = 3  # Tiles.
_SMALLEST_FLAME = 20  # Canvas units a tile; below it a flicker would not be seen.


class Ground:
    def __init__(self, level: Level, theme: str, lamplight: Color) -> None:
        self._level, self._theme, self._lamplight = level, theme, lamplight
        self._lamps = Made[int, list[int]](  # By row, the columns that have one.
            lambda row: [column for column in range(level.width) if has_lamp(level, column, row)]
        )

    def draw(self, lens: Lens) -> None:
        canvas, camera, side, grow = lens.canvas, lens.camera, lens.tile_pixels, lens.grow
        squares = canvas.latest(mosaic.SLOT, (self, side), partial(self._lay, lens))
        left, top = camera.left * side / TILE, camera.top * side / TILE
        size = camera.width * side / TILE + 2, camera.height * side / TILE + 2
        for late in squares.follow(canvas, pygame.Rect((left, top), size)):
            squares.make_now(canvas, late)
        for texture, source, x, y in squares.near:
            # Each edge is rounded by itself, so that neighbours meet at any zoom.
            x0, x1 = round((x - left) * grow), round((x + source.w - left) * grow)
            y0, y1 = round((y - top) * grow), round((y + source.h - top) * grow)
            texture.draw(source, (x0, y0, x1 - x0, y1 - y0))
        if lens.tile >= _SMALLEST_FLAME:
            self._draw_flames(lens)

    def _draw_flames(self, lens: Lens) -> None:
        view = pygame.Rect(lens.left, lens.top, lens.right - lens.left, lens.bottom - lens.top)
        for column, row in self._lamps_in(pygame.Rect([edge // TILE for edge in view])):
            x, y = centre(column), centre(row)
            flicker = math.sin(lens.seconds * 9 + x) + math.sin(lens.seconds * 14.3 + y)
            lens.glow(x, y + 4, 1.5, self._lamplight, 0.36 + 0.06 * flicker)

    def _lamps_in(self, tiles: pygame.Rect) -> list[tuple[int, int]]:
        left, right = tiles.left, tiles.right
        rows = range(tiles.top, tiles.bottom + 1)
        return [(x, row) for row in rows for x in self._lamps[row] if left <= x <= right]

    def _lay(self, lens: Lens) -> mosaic.Mosaic:
        level, side = self._level, lens.tile_pixels
        whole = pygame.Rect(0, 0, level.width * side, level.height * side)
        paint = partial(self._paint, lens.canvas, side, lens.scale)
        return mosaic.Mosaic(whole, max(2, _SQUARE // side) * side, paint, target=True)

    def _paint(self, canvas: Canvas, side: int, scale: float, square: Sprite) -> Steps:
        tiles = pygame.Rect([n // side for n in (square.left, square.top, *square.source.size)])
        layers = [
            (tile_sprite(canvas, self._theme, name, side), (x * side, y * side, side, side))
            for x, y in product(range(tiles.width), range(tiles.height))
            for name in layers_at(self._level, tiles.left + x, tiles.top + y)
        ]
        yield None
        renderer, glow = canvas.renderer, canvas.sprite("keep/fx-glow", scale * 2)
        renderer.target = square.texture
        renderer.set_viewport(square.source)
        renderer.draw_color = (*NIGHT, 255)
        renderer.fill_rect(((0, 0), square.source.size))
        for (page, source, _, _), place in layers:
            page.draw(source, place)
        page, pool = glow.texture, pygame.Rect(0, 0, 2 * _LAMP_REACH * side, 2 * _LAMP_REACH * side)
        page.blend_mode, page.color, page.alpha = pygame.BLENDMODE_ADD, self._lamplight, 70
        # A lamp in the next square lights this one too.
        for column, row in self._lamps_in(tiles.inflate(2 * _LAMP_REACH, 2 * _LAMP_REACH)):
            middle = (column - tiles.left) * side + side // 2, (row - tiles.top + 1) * side
            page.draw(glow.source, pool.move_to(center=middle))
        page.blend_mode, page.color, page.alpha = pygame.BLENDMODE_BLEND, WHITE, 255
        renderer.target = None
