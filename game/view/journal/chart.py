"""How much the player has known, day by day."""

from collections.abc import Mapping
from datetime import date, timedelta

from game.engine import layout
from game.engine.canvas import Box
from game.engine.skins import draw_skin
from game.engine.ui import Ui
from game.view.palette import FADED, INK, MATCHA, VERMILION, WOOD

_FEWEST_DAYS = 7


def columns(history: Mapping[str, int], today: date, most: int) -> list[tuple[date, int]]:
    """Evenly spaced days from the first until today. A day off keeps the count before it."""
    records = sorted((date.fromisoformat(day), known) for day, known in history.items())
    first, last = (records[0][0], max(today, records[-1][0])) if records else (today, today)
    span = max(_FEWEST_DAYS, (last - first).days + 1)
    stride = -(-span // most)
    days = [last - timedelta(back) for back in range(0, span, stride)][::-1]
    return [(day, next((n for at, n in reversed(records) if at <= day), 0)) for day in days]


def draw_chart(ui: Ui, box: Box, days: list[tuple[date, int]]) -> None:
    axis = layout.take_bottom(box, 26, 2)
    ui.label(f"{days[0][0].day} {days[0][0]:%b}", axis.left, axis.centery, 16, FADED, "left")
    ui.label("Today", axis.right, axis.centery, 16, FADED, "right")
    layout.take_top(box, 26)
    for line in range(4):
        rule = Box(box.left, box.bottom - box.height * line / 3, box.width, 1 if line else 2)
        ui.canvas.fill(rule, WOOD, 0.25 if line else 0.9)
    most, before = max(1, *(known for _, known in days)), 0
    cells = layout.grid(box, len(days), 1, 6)
    for (_, known), cell in zip(days, cells, strict=True):
        bar = layout.take_bottom(cell.copy(), max(4, cell.height * known / most))
        today = cell is cells[-1]
        if known:
            draw_skin(ui.canvas, "ui/skin-plain", bar, VERMILION if today else MATCHA)
        if today or (known != before and ui.canvas.typeface.width(str(known), 16) < cell.width + 4):
            ui.label(str(known), bar.centerx, bar.top - 13, 16, INK)
        before = known
