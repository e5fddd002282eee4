"""Floors, walls, shadows and lamplight, painted once into chunks as they come into view."""

import math
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

import pygame
from pygame._sdl2.video import Texture

from game.dungeon.geometry import TILE, centre
from game.dungeon.level import Level
from game.engine.canvas import WHITE, Color
from game.view.dungeon.lens import Lens
from game.view.dungeon.tiles import has_lamp, layers_at, tile_sprite
from game.view.palette import NIGHT

_CHUNK_PIXELS = 320
_SPARE_CHUNKS = 24  # Kept beyond those in view.
_LAMP_REACH = 3  # Tiles.
_SMALLEST_FLAME = 20  # Canvas units a tile; below it a flicker would not be seen.


class _Chunk(NamedTuple):
    texture: Texture
    lamps: list[tuple[float, float]]


@dataclass
class _Shelf:
    """The chunks of one level at one size, least lately seen first."""

    owner: object = None
    chunks: dict[tuple[int, int], _Chunk] = field(default_factory=dict)


class Ground:
    def __init__(self, level: Level, theme: str, lamplight: Color) -> None:
        self._level, self._theme, self._lamplight = level, theme, lamplight

    def draw(self, lens: Lens) -> None:
        shelf, camera = lens.canvas.cached("ground", _Shelf), lens.camera
        if shelf.owner != (self, lens.tile_pixels):
            shelf.owner, shelf.chunks = (self, lens.tile_pixels), {}
        tiles = max(4, _CHUNK_PIXELS // lens.tile_pixels)
        columns = _spans(camera.left, camera.width, self._level.width, tiles, lens.pixels)
        rows = _spans(camera.top, camera.height, self._level.height, tiles, lens.pixels)
        lamps = []
        for (column, left, width), (row, top, height) in product(columns, rows):
            chunk = shelf.chunks.pop((column, row), None) or self._paint(lens, column, row, tiles)
            shelf.chunks[column, row] = chunk
            chunk.texture.draw(None, (left, top, width, height))
            lamps += chunk.lamps
        while len(shelf.chunks) > len(columns) * len(rows) + _SPARE_CHUNKS:
            del shelf.chunks[next(iter(shelf.chunks))]
        if lens.tile >= _SMALLEST_FLAME:
            for x, y in lamps:
                flicker = math.sin(lens.seconds * 9 + x) + math.sin(lens.seconds * 14.3 + y)
                lens.glow(x, y + 4, 1.5, self._lamplight, 0.36 + 0.06 * flicker)

    def _paint(self, lens: Lens, first_column: int, first_row: int, tiles: int) -> _Chunk:
        canvas, side = lens.canvas, lens.tile_pixels
        texture = Texture(canvas.renderer, (tiles * side, tiles * side), target=True)
        canvas.renderer.target = texture
        canvas.renderer.draw_color = (*NIGHT, 255)
        canvas.renderer.clear()
        for x, y in product(range(tiles), repeat=2):
            for name in layers_at(self._level, first_column + x, first_row + y):
                page, source, _, _ = tile_sprite(canvas, self._theme, name, side)
                page.draw(source, (x * side, y * side, side, side))
        lamps = []
        page, source, _, _ = canvas.sprite("keep/fx-glow", lens.scale * 2)
        page.blend_mode, page.color, page.alpha = pygame.BLENDMODE_ADD, self._lamplight, 70
        # A lamp in the next chunk lights this one too.
        for x, y in product(range(-_LAMP_REACH - 1, tiles + _LAMP_REACH), repeat=2):
            if has_lamp(self._level, first_column + x, first_row + y):
                pool = pygame.Rect(0, 0, 2 * _LAMP_REACH * side, 2 * _LAMP_REACH * side)
                page.draw(source, pool.move_to(center=(x * side + side // 2, (y + 1) * side)))
                if 0 <= x < tiles and 0 <= y < tiles:
                    lamps.append((centre(first_column + x), centre(first_row + y)))
        page.blend_mode, page.color, page.alpha = pygame.BLENDMODE_BLEND, WHITE, 255
        canvas.renderer.target = None
        return _Chunk(texture, lamps)


def _spans(
    start: float, length: float, level_tiles: int, tiles: int, pixels: float
) -> list[tuple[int, int, int]]:
    """Along one axis, each chunk in view: its first tile, and its place and size on screen."""

    def edge(tile: int) -> int:
        return round((tile * TILE - start) * pixels)

    first = max(0, int(start // (tiles * TILE)) * tiles)
    end = min(level_tiles, math.ceil((start + length) / TILE))
    return [(at, edge(at), edge(at + tiles) - edge(at)) for at in range(first, end, tiles)]
