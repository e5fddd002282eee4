"""The buttons of the word-powers that the hero has won."""

from collections.abc import Iterator
from functools import partial
from itertools import count, islice

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.skins import draw_skin
from game.engine.tween import STEP
from game.engine.ui import Ui
from game.japanese.words import Word
from game.story.keep.run import Run
from game.view.keep.pointers import KEYS
from game.view.keycap import draw_key
from game.view.palette import NIGHT
from game.view.paw import draw_paw

_SIDE, _PITCH, _RIM = 58, 60, 5
_ABOVE_THUMBS, _BELOW_MENU = 140, 60


def draw_powers(ui: Ui, run: Run, powers: list[Word], controls: str, answers: list[Box]) -> None:
    """A button that would hide one of the `answers` is left clear, and can still be pressed."""
    canvas, touch = ui.canvas, controls == "touch"
    handiest = run.handiest(powers) if powers and not touch else None
    places = islice(_places(canvas, touch), len(powers) if answers else 0)
    clear = tuple(index for index, box in enumerate(places) if box.collidelist(answers) >= 0)
    for power, face in ui.steady(_draw_buttons, ui, run, tuple(powers), touch, clear):
        if (spent := 1 - run.charge(power)) > 0:
            shade = layout.inset(face, _RIM)
            canvas.fill(layout.take_top(shade, shade.height * spent), NIGHT, 0.6)
            continue
        if power is handiest:
            draw_key(ui, KEYS.get(controls, KEYS["keys"])["spell"], face.left - 20, face.centery)
        if power.id == run.stage.advised:
            draw_paw(canvas, face.left + 14, face.top + 8, run.stage.now * STEP)


def _draw_buttons(
    ui: Ui, run: Run, powers: tuple[Word, ...], touch: bool, clear: tuple[int, ...]
) -> list[tuple[Word, Box]]:
    faces = []
    for index, power, box in zip(count(), reversed(powers), _places(ui.canvas, touch)):
        label, cast = f"Cast {power.text}", partial(run.invoke, power)
        if index in clear:
            draw_skin(ui.canvas, "ui/skin-wood", box, alpha=0.25)
            ui.target(box, label, cast, focusable=False)
            continue
        faces.append((power, face := ui.card(box, label, cast, "wood", False)))
        inside = layout.inset(face, _RIM)
        ui.label(power.text, *layout.take_bottom(inside, 20).center, 16)
        ui.canvas.fit(f"words/{power.picture}", inside)
    return faces


def _places(canvas: Canvas, touch: bool) -> Iterator[Box]:
    """Up the right edge, clear of the cards and the thumbs; then the next column."""
    top = canvas.height * 0.45 if canvas.portrait else _BELOW_MENU
    bottom = canvas.height - (_ABOVE_THUMBS if touch else 10)
    rows = max(1, int((bottom - top) // _PITCH))
    for index in count():
        column, row = divmod(index, rows)
        corner = canvas.width - 8 - column * _PITCH, bottom - row * _PITCH
        yield Box(0, 0, _SIDE, _SIDE).move_to(bottomright=corner)
