"""The wooden tiles of which labels are made."""

from collections.abc import Sequence

from game.engine.canvas import WHITE, Box, Canvas
from game.engine.skins import draw_skin
from game.story.dialog import GAP
from game.view.palette import INK, PAPER, RUST, VERMILION

_TILE = 64  # Its art's side.
_LIT = (255, 236, 150)


def draw_tile(
    canvas: Canvas, text: str, above: str, x: float, y: float, side: float, lit: bool = False
) -> None:
    if text == GAP:
        canvas.picture("ui/slot", x, y, side / _TILE)
        return
    grow = 1.2 if lit else 1.0
    canvas.picture("ui/tile", x, y, side / _TILE, grow=grow, color=_LIT if lit else WHITE)
    size = max(16, round(side * 0.62 / len(text) ** 0.7))
    canvas.text(text, x, y - side * 0.06, size, VERMILION if lit else INK, grow=grow)
    if above:
        slip = Box(0, 0, max(side - 3, canvas.typeface.width(above, 15) + 6), 19)
        slip.midbottom = x, y - side * 0.47 * grow
        draw_skin(canvas, "ui/skin-plain", slip, PAPER)
        canvas.text(above, x, slip.centery, 15, RUST)


def draw_tile_row(
    canvas: Canvas, tiles: Sequence[tuple[str, str]], x: float, y: float, side: float, lit: int = -1
) -> None:
    """Tiles centred on a point, each a text and its reading."""
    for index, (text, above) in enumerate(tiles):
        offset = (index - (len(tiles) - 1) / 2) * side
        draw_tile(canvas, text, above, x + offset, y, side, index == lit)
