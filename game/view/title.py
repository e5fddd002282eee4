"""The title screen's picture and lettering."""

from game.engine.canvas import Box, Canvas
from game.engine.ui import Ui
from game.view.palette import GOLD, NIGHT, PAPER
from game.view.petals import draw_petals

_BACKDROP = 1600
_MOST_PIXELS = 1700  # Flat dusk colours stretch well, and the first frame should not wait.


def draw_backdrop(canvas: Canvas, seconds: float) -> None:
    cover = max(canvas.width, canvas.height) / _BACKDROP
    scale = min(cover, _MOST_PIXELS / _BACKDROP / canvas.density)
    canvas.picture("ui/title", *canvas.box.center, scale, grow=cover / scale * 1.002)
    draw_petals(canvas, seconds)


def draw_name(ui: Ui, box: Box) -> None:
    size = min(box.width / 6.4, box.height / 2.6)
    x, y = box.center
    ui.canvas.text("ことばの しろ", x, y - size * 0.85, max(16, size * 0.42), GOLD, outline=NIGHT)
    ui.label("Kotoba Keep", x, y, size, PAPER, outline=NIGHT)
    tagline = "Learn Japanese by living in it"
    if box.height > 90:
        ui.label(tagline, x, y + size * 0.9, max(16, size * 0.3), PAPER, outline=NIGHT)
