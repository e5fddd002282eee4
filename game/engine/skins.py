"""Stretches a small centred drawing over a box of any size, keeping its corners whole."""

import pygame

from game.engine.atlas import Sprite
from game.engine.canvas import WHITE, Box, Canvas, Color

OVERHANG = 8  # A skin's page extends this far past the box, for shadows and focus rings.


def draw_skin(
    canvas: Canvas, name: str, box: Box, color: Color = WHITE, alpha: float = 1.0
) -> None:
    sprite = canvas.sprite(name, 1.0)
    area = canvas.pixels(box.inflate(2 * OVERHANG, 2 * OVERHANG))
    slices = canvas.cached((name, "slices", area.size), lambda: _slices(sprite, area.size))
    corner = area.topleft
    places = [(source, target.move(corner)) for source, target in slices]
    canvas.copy(sprite.texture, places, color, alpha)


def _slices(sprite: Sprite, size: tuple[int, int]) -> list[tuple[pygame.Rect, pygame.Rect]]:
    source = sprite.source
    return [
        (pygame.Rect(source.x + x, source.y + y, w, h), pygame.Rect(to_x, to_y, to_w, to_h))
        for y, h, to_y, to_h in _thirds(source.height, size[1])
        for x, w, to_x, to_w in _thirds(source.width, size[0])
        if to_w > 0 and to_h > 0
    ]


def _thirds(source: int, target: int) -> list[tuple[int, int, int, int]]:
    """Start and length of each cap and the middle, in the drawing and then in the box."""
    cap = source // 2 - 1
    shown = min(cap, target // 2)
    return [
        (0, cap, 0, shown),
        (cap, 1, shown, target - 2 * shown),
        (source - cap, cap, target - shown, shown),
    ]
