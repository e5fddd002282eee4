"""A dungeon picture, enlarged, with its mistakes ringed and numbered."""

import pygame

from game.content.level import Sketch
from game.engine.atlas import Sprite
from game.engine.canvas import Box
from game.engine.svg import Raster
from game.engine.ui import Ui
from game.view.makers.pins import draw_pin
from game.view.palette import NIGHT, PAPER

_MOST_PINS = 40
_MOST_RINGS = 400  # For one mistake.


def draw_sketch(sketch: Sketch, key: int, ui: Ui, room: Box) -> None:
    """`key` tells one sketch from another."""
    canvas, columns, rows = ui.canvas, sketch.width, len(sketch.colours) // sketch.width
    fit = min(room.width / columns, room.height / rows, 40) * canvas.density
    side = int(fit) if fit >= 3 else fit  # Whole pixels keep the tiles even.
    size = max(1, round(columns * side)), max(1, round(rows * side))
    slips = sketch.slips[:_MOST_PINS]

    def make() -> Sprite:
        rgba = b"".join((colour << 8 | 0xFF).to_bytes(4) for colour in sketch.colours)
        large = pygame.transform.scale(pygame.image.frombytes(rgba, (columns, rows), "RGBA"), size)
        line = max(1, round(2 * canvas.density))
        for slip in slips:
            for x, y in slip.pixels[:_MOST_RINGS]:
                tile = pygame.Rect(x * side, y * side, max(1, side), max(1, side))
                pygame.draw.rect(large, NIGHT, tile.inflate(4 * line, 4 * line), 2 * line)
                pygame.draw.rect(large, PAPER, tile.inflate(2 * line, 2 * line), line)
        return canvas.atlas.add(Raster(large, -size[0] // 2, -size[1] // 2))

    canvas.stamp(canvas.cached(("sketch", key, size), make), *room.center)
    pitch = side / canvas.density
    for number, slip in enumerate(slips, 1):
        for column, row in slip.pixels[:1]:
            x = room.centerx + (column + 1 - columns / 2) * pitch + 10
            y = room.centery + (row - rows / 2) * pitch - 10
            draw_pin(canvas, min(x, room.right), max(y, room.top), number)
