"""Floors, walls, shadows and lamplight, painted once into chunks before they come into view."""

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
_LAMP_REACH = 3  # Tiles.
_SMALLEST_FLAME = 20  # Canvas units a tile; below it a flicker would not be seen.


class _Chunk(NamedTuple):
    texture: Texture
    lamps: list[tuple[float, float]]


@dataclass
class _Shelf:
    """The chunks of one level at one size, by their first tiles."""

    owner: object = None
    chunks: dict[tuple[int, int], _Chunk] = field(default_factory=dict)
    corners: tuple[int, ...] = ()  # Of the chunks in view.


class Ground:
    def __init__(self, level: Level, theme: str, lamplight: Color) -> None:
        self._level, self._theme, self._lamplight = level, theme, lamplight

    def draw(self, lens: Lens) -> None:
        shelf, camera = lens.canvas.cached("ground", _Shelf), lens.camera
        if shelf.owner != (self, lens.tile_pixels):
            shelf.owner, shelf.chunks, shelf.corners = (self, lens.tile_pixels), {}, ()
        tiles = max(4, _CHUNK_PIXELS // lens.tile_pixels)
        columns = _spans(camera.left, camera.width, self._level.width, tiles, lens.pixels)
        rows = _spans(camera.top, camera.height, self._level.height, tiles, lens.pixels)
        lamps = []
        for (column, left, width), (row, top, height) in product(columns, rows):
            chunk = self._chunk(lens, shelf.chunks, column, row, tiles)
            chunk.texture.draw(None, (left, top, width, height))
            lamps += chunk.lamps
        corners = tuple(span[0] for spans in (columns, rows) for span in spans[:1] + spans[-1:])
        if corners != shelf.corners and columns and rows:
            shelf.corners = corners
            self._look_ahead(lens, shelf, tiles)
        if lens.tile >= _SMALLEST_FLAME:
            for x, y in lamps:
                flicker = math.sin(lens.seconds * 9 + x) + math.sin(lens.seconds * 14.3 + y)
                lens.glow(x, y + 4, 1.5, self._lamplight, 0.36 + 0.06 * flicker)

    def _look_ahead(self, lens: Lens, shelf: _Shelf, tiles: int) -> None:
        """Have the chunks next to the view painted, and drop those well beyond it."""

        def around(chunks: int) -> set[tuple[int, int]]:
            (left, right, top, bottom), far = shelf.corners, chunks * tiles
            columns = range(max(0, left - far), min(self._level.width, right + far + 1), tiles)
            rows = range(max(0, top - far), min(self._level.height, bottom + far + 1), tiles)
            return set(product(columns, rows))

        chunks = shelf.chunks
        for place in chunks.keys() - around(2):
            del chunks[place]
        missing = sorted(around(1) - chunks.keys())
        steps = (self._chunk(lens, chunks, *place, tiles) for place in missing)
        lens.canvas.chores.add((self, shelf.corners), steps)

    def _chunk(
        self, lens: Lens, chunks: dict[tuple[int, int], _Chunk], column: int, row: int, tiles: int
    ) -> _Chunk:
        if (column, row) not in chunks:
            chunks[column, row] = self._paint(lens, column, row, tiles)
        return chunks[column, row]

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
