"""The title screen's picture and lettering."""

import math

from pygame._sdl2.video import Texture

from game.engine import svg
from game.engine.atlas import Sprite, new_page
from game.engine.canvas import Box, Canvas
from game.engine.chores import Steps
from game.engine.patchwork import Patchwork
from game.engine.ui import Ui
from game.view.palette import GOLD, NIGHT, PAPER
from game.view.petals import draw_petals

_MOST_PIXELS = 1_000_000  # Flat dusk colours stretch well.
_ROUGH = 0.3  # Of the full size, for the first frames, which should not wait.


def draw_backdrop(canvas: Canvas, seconds: float) -> None:
    canvas.cached("backdrop", lambda: _backdrops(canvas))[0].draw(None, canvas.pixels(canvas.box))
    draw_petals(canvas, seconds)


def _backdrops(canvas: Canvas) -> list[Texture]:
    """The part of the picture that covers the screen: a rough one, then a sharp one instead."""
    page, body, _ = canvas.art.drawing("ui/title")
    cover = max(canvas.width / page.width, canvas.height / page.height)
    width, height = canvas.width / cover, canvas.height / cover
    shown = svg.Bounds(-width / 2, -height / 2, width, height)
    scale = min(cover * canvas.density, math.sqrt(_MOST_PIXELS / (width * height)))
    rough = svg.rasterise(body, shown, scale * _ROUGH).surface
    made = [Texture.from_surface(canvas.renderer, rough)]

    def sharpen() -> Steps:
        area = svg.covered(shown, scale)
        sharp = Sprite(new_page(canvas.renderer, area.size), area.move_to(topleft=(0, 0)), 0, 0)
        yield from Patchwork(body).paint(sharp, area, scale)
        made[0] = sharp.texture

    canvas.chores.add("backdrop", sharpen(), 0)
    return made


def draw_name(ui: Ui, box: Box) -> None:
    size = min(box.width / 6.4, box.height / 2.6)
    x, y = box.center
    ui.canvas.text("ことばの しろ", x, y - size * 0.85, max(16, size * 0.42), GOLD, outline=NIGHT)
    ui.label("Kotoba Keep", x, y, size, PAPER, outline=NIGHT)
    tagline = "Learn Japanese by living in it"
    if box.height > 90:
        ui.label(tagline, x, y + size * 0.9, max(16, size * 0.3), PAPER, outline=NIGHT)
