"""The buttons of the word-powers that the hero has won."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.tween import STEP
from game.engine.ui import Ui
from game.japanese.words import Word
from game.story.keep.run import Run
from game.view.keep.pointers import KEYS
from game.view.keycap import draw_key
from game.view.palette import NIGHT
from game.view.paw import draw_paw

_SIDE, _PITCH = 58, 60
_ABOVE_THUMBS, _BELOW_MENU = 144, 60


def draw_powers(ui: Ui, run: Run, powers: list[Word], controls: str) -> None:
    canvas, touch = ui.canvas, controls == "touch"
    handiest = run.handiest(powers) if powers and not touch else None
    for power, box in zip(reversed(powers), _places(canvas, touch), strict=False):
        face = ui.card(box, f"Cast {power.text}", partial(run.invoke, power), "wood", False)
        inside = layout.inset(face, 5)
        shade = Box(inside.topleft, (inside.width, inside.height * (1 - run.charge(power))))
        ui.label(power.text, *layout.take_bottom(inside, 20).center, 16)
        canvas.fit(f"words/{power.picture}", inside)
        if shade.height >= 1:
            canvas.fill(shade, NIGHT, 0.6)
        elif power is handiest:
            draw_key(ui, KEYS.get(controls, KEYS["keys"])["spell"], box.left - 20, box.centery)
        if shade.height < 1 and power.id == run.stage.advised:
            draw_paw(canvas, box.left + 14, box.top + 8, run.stage.now * STEP)


def _places(canvas: Canvas, touch: bool) -> Iterator[Box]:
    """Up the right edge, clear of the cards and the thumbs; then the next column."""
    top = canvas.height * 0.45 if canvas.portrait else _BELOW_MENU
    bottom = canvas.height - (_ABOVE_THUMBS if touch else 10)
    rows = max(1, int((bottom - top) // _PITCH))
    for index in count():
        column, row = divmod(index, rows)
        corner = canvas.width - 8 - column * _PITCH, bottom - row * _PITCH
        yield Box(0, 0, _SIDE, _SIDE).move_to(bottomright=corner)
