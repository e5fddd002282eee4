"""The title screen's picture and lettering."""

import math

from pygame._sdl2.video import Texture

from game.engine import svg
from game.engine.canvas import Box, Canvas
from game.engine.ui import Ui
from game.view.palette import GOLD, NIGHT, PAPER
from game.view.petals import draw_petals

_MOST_PIXELS = 1_000_000  # Flat dusk colours stretch well, and the first frame should not wait.


def draw_backdrop(canvas: Canvas, seconds: float) -> None:
    def make() -> Texture:
        """Only the part of the picture that covers the screen."""
        page, body, _ = canvas.art.drawing("ui/title")
        cover = max(canvas.width / page.width, canvas.height / page.height)
        width, height = canvas.width / cover, canvas.height / cover
        scale = min(cover * canvas.density, math.sqrt(_MOST_PIXELS / (width * height)))
        raster = svg.rasterise(body, svg.Bounds(-width / 2, -height / 2, width, height), scale)
        return Texture.from_surface(canvas.renderer, raster.surface)

    canvas.cached("backdrop", make).draw(None, canvas.pixels(canvas.box))
    draw_petals(canvas, seconds)


def draw_name(ui: Ui, box: Box) -> None:
    size = min(box.width / 6.4, box.height / 2.6)
    x, y = box.center
    ui.canvas.text("ことばの しろ", x, y - size * 0.85, max(16, size * 0.42), GOLD, outline=NIGHT)
    ui.label("Kotoba Keep", x, y, size, PAPER, outline=NIGHT)
    tagline = "Learn Japanese by living in it"
    if box.height > 90:
        ui.label(tagline, x, y + size * 0.9, max(16, size * 0.3), PAPER, outline=NIGHT)
