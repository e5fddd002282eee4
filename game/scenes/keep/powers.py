"""The buttons of the word-powers that the hero has won."""

from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import Ui
from game.japanese.words import Word
from game.story.keep.run import Run
from game.view.keep.pointers import KEYS
from game.view.keycap import draw_key
from game.view.palette import NIGHT

_SIDE = 60
_ABOVE_THUMBS = 150


def draw_powers(ui: Ui, run: Run, powers: list[Word], controls: str) -> None:
    canvas, touch = ui.canvas, controls == "touch"
    for index, power in enumerate(powers):
        bottom = canvas.height - (_ABOVE_THUMBS if touch and canvas.portrait else 10)
        right = canvas.width - (230 if touch and not canvas.portrait else 10)
        box = Box(0, 0, _SIDE, _SIDE).move_to(bottomright=(right - index * (_SIDE + 4), bottom))
        face = ui.card(box, f"Cast {power.text}", partial(run.invoke, power), "wood", False)
        inside = layout.inset(face, 5)
        shade = Box(inside.topleft, (inside.width, inside.height * (1 - run.charge(power))))
        ui.label(power.text, *layout.take_bottom(inside, 20).center, 16)
        canvas.fit(f"words/{power.picture}", inside)
        if shade.height >= 1:
            canvas.fill(shade, NIGHT, 0.6)
        elif not touch:
            draw_key(ui, KEYS.get(controls, KEYS["keys"])["spell"], box.centerx, box.top - 16)
