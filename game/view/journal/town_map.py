"""The town from above: sea, land and mist."""

import math
from collections.abc import Callable

from game.engine.canvas import Box, Canvas

FOLDER = "assets/art/map"
_SEA = (0x6F, 0xA8, 0xC4)
_WIDTH, _HEIGHT = 1000, 860
_SWELL = 130


def draw_land(
    canvas: Canvas, room: Box, seconds: float
) -> tuple[Callable[[float, float], tuple[float, float]], float]:
    """Returns the way from the drawing's units to the screen, and its scale."""
    canvas.fill(canvas.box, _SEA)
    for row in range(int(canvas.height / _SWELL * 2) + 1):
        for column in range(int(canvas.width / _SWELL) + 2):
            x = (column - row % 2 / 2) * _SWELL + 8 * math.sin(seconds + row + column)
            canvas.picture("map/wave", x, row * _SWELL / 2 + 20, 0.8)
    scale = round(min(room.width / _WIDTH, room.height / _HEIGHT), 2)
    left, top = room.centerx - _WIDTH * scale / 2, room.centery - _HEIGHT * scale / 2
    canvas.picture("map/town", left, top, scale)
    return lambda x, y: (left + x * scale, top + y * scale), scale


def draw_mist(canvas: Canvas, x: float, y: float, scale: float, seconds: float) -> None:
    """Thin enough for a glimpse of what is to come."""
    drift = 7 * scale * math.sin(seconds * 0.5 + x)
    canvas.picture("map/haze", x, y, scale)
    canvas.picture("map/mist", x - drift, y + 44 * scale, max(0.44, scale * 0.72))
