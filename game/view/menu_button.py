"""The button in the top right corner, which does for a finger what Esc does."""

from collections.abc import Callable

from game.engine.canvas import Box
from game.engine.ui import TOUCH, Ui

_EDGE = 8


def draw_menu_button(ui: Ui, press: Callable[[], object], clear_of: Box | None = None) -> None:
    corner = Box(ui.canvas.width - TOUCH - _EDGE, _EDGE, TOUCH, TOUCH)
    if not (clear_of and clear_of.colliderect(corner)):
        ui.icon_button(corner, "Menu", press, "menu", "dark", focusable=False)
