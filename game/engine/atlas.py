"""Many small pictures packed into few textures, so that the GPU draws them in one batch."""

from typing import NamedTuple

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.engine.svg import Raster, paste

_PAGE = 2048
_ALONE = 600  # A picture this tall would waste a shelf, so it gets a texture of its own.
_GAP = 1  # Filtering reads one pixel past the edge.


class Sprite(NamedTuple):
    """A picture on the GPU, and where its corner lies from its anchor, in device pixels."""

    texture: Texture
    source: pygame.Rect
    left: int
    top: int


class _Shelf:
    def __init__(self, page: Texture, top: int, height: int) -> None:
        self.page, self.top, self.height = page, top, height
        self.used = 0


class Atlas:
    def __init__(self, renderer: Renderer) -> None:
        self.pixels = 0  # Held on the GPU.
        self._renderer = renderer
        self._shelves: list[_Shelf] = []

    def add(self, raster: Raster) -> Sprite:
        width, height = raster.surface.size
        padded = pygame.Surface((width + 2 * _GAP, height + 2 * _GAP), pygame.SRCALPHA)
        paste(raster.surface, padded, (_GAP, _GAP))
        if height > _ALONE or padded.width > _PAGE:
            texture, area = self._texture(padded.size), padded.get_rect()
        else:
            shelf = self._shelf_for(*padded.size)
            texture, area = shelf.page, padded.get_rect(left=shelf.used, top=shelf.top)
            shelf.used += padded.width
        texture.update(padded, (*area.topleft, *area.size))  # Given a Rect, pygame drops its place.
        return Sprite(texture, area.inflate(-2 * _GAP, -2 * _GAP), raster.left, raster.top)

    def _shelf_for(self, width: int, height: int) -> _Shelf:
        for shelf in self._shelves:
            if height <= shelf.height <= height * 1.5 + 8 and shelf.used + width <= _PAGE:
                return shelf
        height += -height % 8
        last = self._shelves[-1] if self._shelves else None
        if last and last.top + last.height + height <= _PAGE:
            shelf = _Shelf(last.page, last.top + last.height, height)
        else:
            shelf = _Shelf(self._texture((_PAGE, _PAGE)), 0, height)
        self._shelves.append(shelf)
        return shelf

    def _texture(self, size: tuple[int, int]) -> Texture:
        texture = Texture(self._renderer, size)
        texture.blend_mode = pygame.BLENDMODE_BLEND
        self.pixels += size[0] * size[1]
        return texture
