"""One line of text in a box that may be too narrow for it."""

from game.engine.canvas import Align, Box, Canvas, Color
from game.engine.ui import SMALLEST_TEXT, Ui
from game.view.palette import INK


def shortened(canvas: Canvas, text: str, size: float, width: float) -> str:
    while canvas.typeface.width(text, size) > width and len(text) > 2:
        text = text[: min(-2, int(width / size * 2.4) - len(text))].rstrip() + "…"
    return text


def draw_fitted(
    ui: Ui, text: str, box: Box, size: float, color: Color = INK, align: Align = "center"
) -> None:
    """One line, made smaller and then shorter until it fits."""
    if not text:
        return
    size = max(SMALLEST_TEXT, min(size, int(box.width / ui.canvas.typeface.width(text, 1))))
    x = {"left": box.left, "center": box.centerx, "right": box.right}[align]
    ui.label(shortened(ui.canvas, text, size, box.width), x, box.centery, size, color, align)
