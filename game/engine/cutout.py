"""Draws a figure part by part, so that it moves smoothly at any size."""

from collections.abc import Callable
from struct import Struct
from typing import NamedTuple

from game.engine import svg
from game.engine.art import greyed
from game.engine.canvas import WHITE, Canvas, Color
from game.engine.chores import Steps
from game.engine.figure import Figure, Moment
from game.engine.made import Made
from game.engine.poses import Matrix

# A part's corners in the figure, and its opacity. A town's would take megabytes as objects.
_QUAD = Struct("9f")


class _Piece(NamedTuple):
    """A rasterised part: its edges in the figure's units, and its corners in the texture."""

    draw: Callable[..., None]
    edges: tuple[float, float, float, float]
    corners: tuple[tuple[float, ...], ...]


_Moments = dict[Moment, tuple[list[_Piece], bytes]]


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
    # Worked out once for each moment of a pose; a frame then only moves and scales the corners.
    moments: _Moments = canvas.cached((name, "quads", scale, grey), dict)
    if (moment := figure.moment(pose, seconds)) not in moments:
        cut, placed = _pieces(canvas, figure, scale, grey), figure.at(moment)
        quads = b"".join(_quad(cut[part], matrix, shown) for part, matrix, shown in placed)
        moments[moment] = [cut[part] for part, _, _ in placed], quads
    pieces, quads = moments[moment]
    x, y = x * canvas.density, y * canvas.density
    tall = scale * canvas.density * grow
    wide = -tall if flip else tall
    for (draw, _, corners), quad in zip(pieces, _QUAD.iter_unpack(quads), strict=True):
        x0, y0, x1, y1, x2, y2, x3, y3, opacity = quad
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


def _quad(piece: _Piece, matrix: Matrix, opacity: float) -> bytes:
    (left, top, right, bottom), (a, b, c, d, e, f) = piece.edges, matrix
    return _QUAD.pack(
        a * left + c * top + e, b * left + d * top + f,
        a * right + c * top + e, b * right + d * top + f,
        a * right + c * bottom + e, b * right + d * bottom + f,
        a * left + c * bottom + e, b * left + d * bottom + f,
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
    return _Piece(texture.draw_quad, edges, ((u0, v0), (u1, v0), (u1, v1), (u0, v1)))
