"""A row of stamps, one for each first try."""

from game.engine import layout
from game.engine.canvas import Box
from game.engine.skins import draw_skin
from game.engine.ui import Ui
from game.story.daily import HELPED, MISSED, RIGHT
from game.view.palette import GOLD, MATCHA, PAPER, VERMILION

_STAMPS = {RIGHT: (MATCHA, "check"), HELPED: (GOLD, "look"), MISSED: (VERMILION, "cross")}


def draw_marks(ui: Ui, box: Box, marks: str) -> None:
    side = min(box.height, box.width / max(1, len(marks)) - 3)
    cells = layout.row_of(*box.center, [side] * len(marks), side, 3)
    for mark, cell in zip(marks, cells, strict=True):
        color, icon = _STAMPS[mark]
        draw_skin(ui.canvas, "ui/skin-plain", cell, color)
        ui.icon(icon, *cell.center, side * 0.7, PAPER)
