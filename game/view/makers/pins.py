"""The numbered badge that ties a note to its place on a picture."""

from game.engine.canvas import Canvas
from game.view.palette import PAPER, RUST


def draw_pin(canvas: Canvas, x: float, y: float, number: int) -> None:
    canvas.picture("ui/disc", x, y, 0.27, color=PAPER)
    canvas.picture("ui/disc", x, y, 0.23, color=RUST)
    canvas.text(str(number), x, y - 1, 16, PAPER)
