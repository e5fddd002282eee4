"""After a wrong answer: what the player said, beside what was wanted."""

from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import Ui
from game.story.answers import Correction
from game.view.palette import GOLD, PAPER, SAKURA

_PAD = 12


def draw_correction(ui: Ui, correction: Correction, top: float = 10) -> None:
    rows = [
        ("cross", SAKURA, f"You: {correction.said}"),
        ("check", GOLD, f"Wanted: {correction.wanted}"),
        *([("look", PAPER, correction.why)] if correction.why else []),
    ]
    widest = max(ui.canvas.typeface.width(text, 19) for _, _, text in rows)
    width = min(widest + 36, 560, ui.canvas.width - 20 - 2 * _PAD)
    rows = [(icon, color, _parted(ui, text, width - 32)) for icon, color, text in rows]
    heights = [ui.paragraph_height(text, width - 32, 19) for _, _, text in rows]
    body = Box((ui.canvas.width - width) / 2, top + _PAD, width, sum(heights))
    ui.panel(body.inflate(2 * _PAD, 2 * _PAD), "night")
    for (icon, color, text), height in zip(rows, heights, strict=True):
        row = layout.take_top(body, height)
        ui.icon(icon, layout.take_left(row, 32).left + 12, row.top + 14, 22, color)
        ui.paragraph(text, row, 19, color)


def _parted(ui: Ui, text: str, width: float) -> str:
    """Where a row must break, its English gets a line of its own."""
    return text.replace(" (", "\n(", 1) if ui.canvas.typeface.width(text, 19) > width else text
