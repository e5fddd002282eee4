"""Draws a figure part by part, so that it moves smoothly at any size."""

from typing import NamedTuple

from pygame._sdl2.video import Texture

from game.engine import svg
from game.engine.art import greyed
from game.engine.canvas import WHITE, Canvas, Color
from game.engine.figure import Figure

_Corner = tuple[float, float]


class _Piece(NamedTuple):
    """A rasterised part: its edges in the figure's units, and its corners in the texture."""

    texture: Texture
    edges: tuple[float, float, float, float]
    corners: tuple[_Corner, _Corner, _Corner, _Corner]


def draw_figure(
    canvas: Canvas,
    name: str,
    x: float,
    y: float,
    scale: float,
    pose: str = "idle",
    seconds: float = 0.0,
    *,
    grow: float = 1.0,
    flip: bool = False,
    color: Color = WHITE,
    alpha: float = 1.0,
    grey: bool = False,
) -> None:
    """Draw art in a pose. A plain sprite has none, and is drawn as it is."""
    figure = canvas.art.drawing(name).figure
    if figure is None:
        canvas.picture(name, x, y, scale, grow=grow, flip=flip, color=color, alpha=alpha, grey=grey)
        return
    pieces: dict[str, _Piece] = canvas.cached(("pieces", name, scale, grey), dict)
    x, y = x * canvas.density, y * canvas.density
    tall = scale * canvas.density * grow
    wide = -tall if flip else tall
    for part, (a, b, c, d, e, f), opacity in figure.at(pose, seconds):
        if part not in pieces:
            pieces[part] = _cut(canvas, figure, part, scale, grey)
        texture, (left, top, right, bottom), corners = pieces[part]
        a, c, e = a * wide, c * wide, e * wide + x
        b, d, f = b * tall, d * tall, f * tall + y
        tint = (*color, round(255 * min(1.0, opacity * alpha)))
        texture.draw_quad(
            (a * left + c * top + e, b * left + d * top + f),
            (a * right + c * top + e, b * right + d * top + f),
            (a * right + c * bottom + e, b * right + d * bottom + f),
            (a * left + c * bottom + e, b * left + d * bottom + f),
            *corners,
            tint,
            tint,
            tint,
            tint,
        )


def _cut(canvas: Canvas, figure: Figure, part: str, scale: float, grey: bool) -> _Piece:
    scale *= canvas.density
    body = figure.definitions + figure.parts[part].body
    raster = svg.rasterise(body, figure.bounds, scale).trimmed()
    texture, source, left, top = canvas.atlas.add(greyed(raster) if grey else raster)
    edges = left / scale, top / scale, (left + source.w) / scale, (top + source.h) / scale
    u0, u1 = source.left / texture.width, source.right / texture.width
    v0, v1 = source.top / texture.height, source.bottom / texture.height
    return _Piece(texture, edges, ((u0, v0), (u1, v0), (u1, v1), (u0, v1)))
