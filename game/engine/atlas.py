"""Many small pictures packed into few textures, so that the GPU draws them in one batch."""

from typing import NamedTuple

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.engine.svg import Raster

_SHELF = 1024  # Pixels long. Each height of picture leaves one partly empty.
_FIRST_PAGE, _LATER_PAGES = (2048, 2048), (1024, 1024)
_ALONE = 280  # A picture this tall would waste a shelf, so it gets a texture of its own.
GAP = 1  # Filtering reads one pixel past the edge.


class Sprite(NamedTuple):
    """A picture on the GPU, and where its corner lies from its anchor, in device pixels."""

    texture: Texture
    source: pygame.Rect
    left: int
    top: int


class _Shelf:
    def __init__(self, page: Texture, left: int, top: int, height: int) -> None:
        self.page, self.left, self.top, self.height = page, left, top, height
        self.used = 0


class Atlas:
    def __init__(self, renderer: Renderer) -> None:
        self.pixels = 0  # Held on the GPU.
        self._renderer = renderer
        self._shelves: list[_Shelf] = []

    def add(self, raster: Raster) -> Sprite:
        surface, left, top = raster
        if surface.height > _ALONE:  # As it is: a copy would take megabytes.
            self.pixels += surface.width * surface.height
            return Sprite(
                Texture.from_surface(self._renderer, surface), surface.get_rect(), left, top
            )
        sprite = self.reserve(surface.get_rect(left=left, top=top))
        padded = pygame.Surface(
            (surface.width + 2 * GAP, surface.height + 2 * GAP), pygame.SRCALPHA
        )
        exact = surface.subsurface(surface.get_rect())
        exact.set_alpha(None)  # So that clear pixels keep the colour that they carry.
        padded.blit(exact, (GAP, GAP))
        paint(sprite, Raster(padded, -GAP, -GAP))
        return sprite

    def reserve(self, area: pygame.Rect) -> Sprite:
        """Room for a picture. The caller must `paint` all of it, and a `GAP` all round."""
        width, height = area.width + 2 * GAP, area.height + 2 * GAP
        if height > _ALONE or width > _SHELF:
            texture, x, y = self._texture((width, height)), 0, 0
        else:
            shelf = self._shelf_for(width, height)
            texture, x, y = shelf.page, shelf.left + shelf.used, shelf.top
            shelf.used += width
        return Sprite(texture, pygame.Rect((x + GAP, y + GAP), area.size), area.left, area.top)

    def release(self, sprite: Sprite) -> bool:
        """Whether letting go of a sprite frees anything: room on a shelf is not used again."""
        alone = all(shelf.page is not sprite.texture for shelf in self._shelves)
        self.pixels -= alone * sprite.texture.width * sprite.texture.height
        return alone

    def _shelf_for(self, width: int, height: int) -> _Shelf:
        for shelf in self._shelves:
            if height <= shelf.height <= height * 1.5 + 8 and shelf.used + width <= _SHELF:
                return shelf
        height += -height % 8
        last = self._shelves[-1] if self._shelves else None
        if last and last.top + last.height + height <= last.page.height:
            shelf = _Shelf(last.page, last.left, last.top + last.height, height)
        elif last and last.left + _SHELF < last.page.width:
            shelf = _Shelf(last.page, last.left + _SHELF, 0, height)
        else:
            shelf = _Shelf(self._texture(_LATER_PAGES if last else _FIRST_PAGE), 0, 0, height)
        self._shelves.append(shelf)
        return shelf

    def _texture(self, size: tuple[int, int]) -> Texture:
        self.pixels += size[0] * size[1]
        return new_page(self._renderer, size)


def new_page(renderer: Renderer, size: tuple[int, int], target: bool = False) -> Texture:
    """A `target` can be drawn on, and is opaque."""
    texture = Texture(renderer, size, target=target)
    texture.blend_mode = pygame.BLENDMODE_NONE if target else pygame.BLENDMODE_BLEND
    return texture


def paint(sprite: Sprite, patch: Raster) -> None:
    """The patch's corner is measured from the sprite's."""
    x, y = sprite.source.left + patch.left, sprite.source.top + patch.top
    # Given a Rect, pygame drops its place.
    sprite.texture.update(patch.surface, (x, y, *patch.surface.size))
