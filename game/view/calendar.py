"""A month, with a seal on each day that was played. Other days are simply blank."""

from collections.abc import Container
from datetime import date, timedelta

from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import Ui
from game.view.palette import FADED, GOLD, INK, PAPER, VERMILION

_WEEKDAYS = "MTWTFSS"


def draw_month(ui: Ui, box: Box, first: date, today: date, played: Container[str]) -> None:
    canvas = ui.canvas
    for letter, cell in zip(_WEEKDAYS, layout.grid(layout.take_top(box, 24), 7, 1, 0), strict=True):
        canvas.text(letter, *cell.center, 16, FADED)
    for offset, cell in enumerate(layout.grid(box, 7, 6, 0), -first.weekday()):
        day = first + timedelta(offset)
        if day.month != first.month:
            continue
        side, sealed = min(cell.size), day.isoformat() in played
        if day == today:
            canvas.fit("ui/disc", layout.square(*cell.center, side + 2), GOLD)
        if sealed:
            canvas.fit("ui/disc", layout.square(*cell.center, side - 5), VERMILION)
            ui.text.append(f"Played on {day.isoformat()}")
        canvas.text(
            str(day.day), *cell.center, 17, PAPER if sealed else FADED if day > today else INK
        )
