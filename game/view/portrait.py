"""A speaker's face."""

from game.engine import svg
from game.engine.canvas import Box, Canvas


def draw_portrait(canvas: Canvas, look: str, box: Box) -> None:
    figure = canvas.art.drawing(look).figure
    if figure is None or "head" not in figure.parts:
        canvas.fit(look, box)
        return

    def portrait(look: str, width: float) -> svg.Raster:
        x, neck = figure.parts["head"].pivot
        top = canvas.art.extent(look).top - 3
        side = (neck - top) * 1.25
        crop = svg.Bounds(x - side / 2, top, side, side)
        raster = svg.rasterise(figure.flattened("idle", 0), crop, width * canvas.density / side)
        return raster._replace(left=0, top=-raster.surface.height)

    if sprite := canvas.soon(portrait, look, box.width):
        canvas.stamp(sprite, *box.bottomleft)
