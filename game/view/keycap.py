"""A key or pad button, shown where it would do something."""

from game.engine.canvas import Box
from game.engine.ui import Ui
from game.view.palette import INK


def draw_key(ui: Ui, name: str, x: float, y: float) -> None:
    name = ui.reword(name)
    cap = Box(0, 0, max(30, ui.canvas.typeface.width(name, 16) + 18), 30).move_to(center=(x, y))
    ui.panel(cap, "button")
    ui.label(name, x, y - 2, 16, INK)
