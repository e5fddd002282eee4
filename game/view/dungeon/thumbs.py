"""How the touch controls look."""

from game.engine.canvas import Box, Canvas
from game.engine.ui import Ui
from game.view.palette import INDIGO, NIGHT, PAPER, VERMILION

STICK_REACH = 44
_DISC = 100  # The side of ui/disc.


def draw_stick(
    canvas: Canvas, base: tuple[float, float], lean: tuple[float, float], alpha: float
) -> None:
    x, y = base
    canvas.picture("ui/disc", x, y, 1.16, color=NIGHT, alpha=0.4 * alpha)
    canvas.picture("ui/disc-rim", x, y, 1.16, color=PAPER, alpha=0.6 * alpha)
    x, y = x + lean[0] * STICK_REACH, y + lean[1] * STICK_REACH
    canvas.picture("ui/disc", x, y, 0.54, color=PAPER, alpha=0.75 * alpha)


def draw_button(ui: Ui, box: Box, icon: str, held: bool, dimmed: bool, main: bool) -> None:
    canvas, (x, y), scale = ui.canvas, box.center, box.width / _DISC
    grow, alpha = 0.92 if held else 1.0, 0.35 if dimmed else 1.0 if held else 0.8
    canvas.picture(
        "ui/disc", x, y, scale, grow=grow, color=VERMILION if main else INDIGO, alpha=alpha
    )
    canvas.picture("ui/disc-rim", x, y, scale, grow=grow, color=PAPER, alpha=alpha)
    canvas.picture(f"ui/icon-{icon}", x, y, scale * 1.1, grow=grow, color=PAPER, alpha=alpha)
