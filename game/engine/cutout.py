"""Draws a figure part by part, so that it moves smoothly at any size."""

from typing import Any, NamedTuple

from pygame._sdl2.video import Texture

from game.engine import svg
from game.engine.art import greyed
from game.engine.canvas import WHITE, Canvas, Color
from game.engine.chores import Steps
from game.engine.figure import Figure
from game.engine.made import Made
from game.engine.poses import Matrix

_Corner = tuple[float, float]
# How to draw a part; its corners in the figure, and in its texture; and its opacity.
_Quad = tuple[Any, ...]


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
    placement = figure.at(pose, seconds)
    # Worked out once for each moment of a pose; a frame then only moves and scales the corners.
    moments: dict[int, list[_Quad]] = canvas.cached((name, "quads", scale, grey), dict)
    if id(placement) not in moments:
        pieces = _pieces(canvas, figure, scale, grey)
        moments[id(placement)] = [_quad(pieces[part], at, shown) for part, at, shown in placement]
    x, y = x * canvas.density, y * canvas.density
    tall = scale * canvas.density * grow
    wide = -tall if flip else tall
    for draw, x0, y0, x1, y1, x2, y2, x3, y3, corners, opacity in moments[id(placement)]:
        opacity *= alpha
        if color is not WHITE or opacity < 1:
            corners += ((*color, round(255 * min(1.0, opacity))),) * 4
        draw(
            (x + x0 * wide, y + y0 * tall),
            (x + x1 * wide, y + y1 * tall),
            (x + x2 * wide, y + y2 * tall),
            (x + x3 * wide, y + y3 * tall),
            *corners,
        )


def prepare_figure(canvas: Canvas, name: str, scale: float, grey: bool = False) -> Steps:
    """Rasterise, in steps, what `draw_figure` will need for any pose."""
    figure = canvas.art.drawing(name).figure
    yield None
    if figure is None:
        yield from canvas.patch_up(name, scale, grey)
        return
    pieces = _pieces(canvas, figure, scale, grey)
    yield from (pieces[part] for part in figure.parts)


def _quad(piece: _Piece, matrix: Matrix, opacity: float) -> _Quad:
    (texture, (left, top, right, bottom), corners), (a, b, c, d, e, f) = piece, matrix
    return (
        texture.draw_quad,
        a * left + c * top + e, b * left + d * top + f,
        a * right + c * top + e, b * right + d * top + f,
        a * right + c * bottom + e, b * right + d * bottom + f,
        a * left + c * bottom + e, b * left + d * bottom + f,
        corners,
        opacity,
    )  # fmt: skip


def _pieces(canvas: Canvas, figure: Figure, scale: float, grey: bool) -> Made[str, _Piece]:
    def cut(part: str) -> _Piece:
        return _cut(canvas, figure, part, scale, grey)

    return canvas.cached((figure, scale, grey), lambda: Made(cut))


def _cut(canvas: Canvas, figure: Figure, part: str, scale: float, grey: bool) -> _Piece:
    scale *= canvas.density
    body = figure.definitions + figure.parts[part].body
    raster = svg.rasterise(body, figure.bounds, scale).trimmed()
    texture, source, left, top = canvas.atlas.add(greyed(raster) if grey else raster)
    edges = left / scale, top / scale, (left + source.w) / scale, (top + source.h) / scale
    u0, u1 = source.left / texture.width, source.right / texture.width
    v0, v1 = source.top / texture.height, source.bottom / texture.height
    return _Piece(texture, edges, ((u0, v0), (u1, v0), (u1, v1), (u0, v1)))
