"""A town's ground. Until the squares in view are rasterised, a rough sketch shows through."""

import pygame
from pygame._sdl2.video import Texture

from game.engine import mosaic, svg
from game.engine.atlas import Sprite
from game.engine.camera import Camera
from game.engine.canvas import Canvas
from game.engine.chores import Steps
from game.engine.patchwork import Patchwork
from game.town.plan import Plan

_SQUARE = 256  # Device pixels.
_SKETCH = 640  # Pixels along the page's longer side.


def draw_ground(canvas: Canvas, camera: Camera, plan: Plan) -> None:
    scale = camera.zoom * canvas.density
    sketch, squares = canvas.latest(mosaic.SLOT, (plan, scale), lambda: _lay(canvas, plan, scale))
    left, top = round(camera.left * scale), round(camera.top * scale)
    if squares.follow(canvas, canvas.pixels(canvas.box).move(left, top)):
        sketch.draw(None, squares.whole.move(-left, -top))
    for texture, source, x, y in squares.near:
        texture.draw(source, (x - left, y - top, source.width, source.height))


def _lay(canvas: Canvas, plan: Plan, scale: float) -> tuple[Texture, mosaic.Mosaic]:
    page, patchwork = svg.Bounds(*plan.page), Patchwork(plan.ground)

    def paint(square: Sprite) -> Steps:
        area = pygame.Rect((square.left, square.top), square.source.size)
        return patchwork.paint(square, area, scale)

    rough = svg.rasterise(plan.ground, page, _SKETCH / max(page))
    sketch = Texture.from_surface(canvas.renderer, rough.surface)
    return sketch, mosaic.Mosaic(svg.covered(page, scale), _SQUARE, paint)
