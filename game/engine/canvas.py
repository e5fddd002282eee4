"""The ways to draw."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.engine.art import Art
from game.engine.atlas import Sprite
from game.engine.fonts import Typeface
from game.engine.ports import Screen
from game.engine.sprites import ROUGH, Sprites
from game.engine.svg import Raster

Color = tuple[int, int, int]
Box = pygame.FRect
Align = Literal["left", "center", "right"]
WHITE: Color = (255, 255, 255)

_ANCHOR = {"left": 0.0, "center": 0.5, "right": 1.0}
_ROOMY = 720  # CSS pixels on the short side, beyond which everything grows with the window.
_LEAST_ROOM = 320, 568  # The short and the long side for which every screen is laid out.
_LEAST_BUDGET = 16 * 2**20  # Pixels.


class Canvas(Sprites):
    """Draws in canvas units: CSS pixels, or larger ones on a very large window."""

    def __init__(self, renderer: Renderer, art: Art, typeface: Typeface) -> None:
        super().__init__(renderer, art, typeface)
        self.width = self.height = 0.0
        self.calm = False  # Whether the player wants less motion.
        self._screen: tuple[Screen, float] | None = None

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def portrait(self) -> bool:
        return self.height > self.width

    def begin(self, screen: Screen, color: Color, magnify: float = 1.0) -> None:
        """Everything is drawn `magnify` times larger, as far as the screen has room."""
        budget = max(_LEAST_BUDGET, 10 * screen.width * screen.height)
        if (screen, magnify) != self._screen or self.atlas.pixels > budget:
            self.forget()
            self._screen = screen, magnify
            short, long = sorted(screen[:2])
            natural = max(screen.ratio, short / _ROOMY)
            most = min(short / _LEAST_ROOM[0], long / _LEAST_ROOM[1])
            # Where a browser's bars leave too little room, shrinking is better than cutting off.
            self.density = max(natural / 2, min(natural * magnify, most))
            self.width, self.height = screen.width / self.density, screen.height / self.density
        self.tapes.next_frame()
        self.renderer.draw_color = (*color, 255)
        self.renderer.clear()

    def fill(self, box: Box, color: Color, alpha: float = 1.0) -> None:
        if self.tapes.recording is not None:
            self.tapes.recording.append(partial(self.fill, box.copy(), color, alpha))
        self.renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        self.renderer.draw_color = (*color, round(255 * alpha))
        self.renderer.fill_rect(self.pixels(box))

    def pixels(self, box: Box) -> pygame.Rect:
        left, top = round(box.left * self.density), round(box.top * self.density)
        right, bottom = round(box.right * self.density), round(box.bottom * self.density)
        return pygame.Rect(left, top, right - left, bottom - top)

    def picture(
        self,
        name: str,
        x: float,
        y: float,
        scale: float = 1.0,
        *,
        grow: float = 1.0,
        turn: float = 0.0,
        flip: bool = False,
        color: Color = WHITE,
        alpha: float = 1.0,
        grey: bool = False,
    ) -> None:
        """Draw art by its anchor. Each `scale` is rasterised anew, so animate `grow` instead."""
        sprite = self._cache.get(key := (name, scale, grey))
        if sprite is None and self.awaits(key):
            scale, grow = scale / ROUGH, grow * ROUGH
            self.tapes.spoil()
            if self.awaits((name, scale, grey)):
                return
        self.stamp(sprite or self.sprite(name, scale, grey), x, y, grow, turn, flip, color, alpha)

    def fit(self, name: str, box: Box, color: Color = WHITE, alpha: float = 1.0) -> None:
        """Draw art as large as a box allows, centred on what it shows and not on its anchor."""
        width, height = round(box.width * self.density), round(box.height * self.density)
        if width > 0 and height > 0 and (sprite := self.soon(self._fitted, name, width, height)):
            self.stamp(sprite, box.centerx, box.centery, color=color, alpha=alpha)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: Color,
        align: Align = "center",
        *,
        outline: Color | None = None,
        grow: float = 1.0,
        alpha: float = 1.0,
    ) -> None:
        """Draw one line, with its middle at height `y`."""
        if not text.strip():
            return
        pixels = max(1, round(size * self.density))
        if outline:
            spread = max(1, round(pixels**0.6 / 3))
            if rim := self.soon(self.typeface.raster, text, pixels, _ANCHOR[align], spread):
                self.stamp(rim, x, y, grow, 0.0, False, outline, alpha)
        if letters := self.soon(self.typeface.raster, text, pixels, _ANCHOR[align], 0):
            self.stamp(letters, x, y, grow, 0.0, False, color, alpha)

    def stamp(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        grow: float = 1.0,
        turn: float = 0.0,
        flip: bool = False,
        color: Color = WHITE,
        alpha: float = 1.0,
    ) -> None:
        texture, source, left, top = sprite
        if grow == 1 and not (turn or flip):  # Most are.
            place = round(x * self.density) + left, round(y * self.density) + top, *source.size
            self.copy(texture, ((source, place),), color, alpha)
            return
        if flip:
            left = -left - source.width
        target = (
            round(x * self.density + left * grow),
            round(y * self.density + top * grow),
            round(source.width * grow),
            round(source.height * grow),
        )
        spin = (turn, (round(-left * grow), round(-top * grow)), flip) if turn or flip else ()
        self.copy(texture, ((source, target, *spin),), color, alpha)

    def copy(
        self, texture: Texture, places: Sequence[tuple[Any, ...]], color: Color, alpha: float
    ) -> None:
        """Each place is the arguments of one `Texture.draw`."""
        if self.tapes.recording is not None:
            self.tapes.recording.append(partial(self.copy, texture, places, color, alpha))
        # Textures are shared, so a tint is always taken off again.
        tinted = color is not WHITE or alpha < 1
        if tinted:
            texture.color, texture.alpha = color, max(0, min(255, round(255 * alpha)))
        for place in places:
            texture.draw(*place)
        if tinted:
            texture.color, texture.alpha = WHITE, 255

    def _fitted(self, name: str, width: int, height: int) -> Raster:
        extent = self.art.extent(name)
        scale = min(width / extent.width, height / extent.height)
        surface = self.art.raster(name, scale).trimmed().surface
        return Raster(surface, -surface.width // 2, -surface.height // 2)
