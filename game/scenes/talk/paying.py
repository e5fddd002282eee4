"""Answering by counting out coins."""

from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import TOUCH
from game.scenes.talk.asking import AskPanel
from game.story.conditions import count
from game.story.progress import PURSE
from game.view.palette import FADED, INK, STONE

# Tints that turn the one silver coin into copper, nickel and brass.
COINS = {10: (236, 160, 112), 50: (226, 232, 240), 100: (255, 255, 255), 500: (255, 222, 130)}
_COIN = 72


class Coins(AskPanel):
    def prepare(self) -> None:
        self._purse = count(self.game.profile.story.variables, PURSE)
        self._offered = 0

    def answers_height(self, width: float) -> float:
        return _COIN + TOUCH + 44

    def draw_answers(self, box: Box) -> None:
        ui = self.ui
        box = layout.centered(box, 420, box.height, 0)
        total = layout.take_top(box, 32, 2)
        ui.label(f"¥{self._offered}", total.left + 4, total.centery, 28, align="left")
        ui.label(
            f"Purse ¥{self._purse - self._offered}", total.right, total.centery, 17, FADED, "right"
        )
        cells = layout.grid(layout.take_top(box, _COIN, 10), len(COINS), 1, 8)
        for (value, tint), cell in zip(COINS.items(), cells, strict=True):
            affordable = self._offered + value <= self._purse
            face = ui.card(cell, f"Add ¥{value}", partial(self._add, value)).move(0, -2)
            ui.canvas.fit("ui/coin", layout.inset(face, 8), tint, 1 if affordable else 0.3)
            ui.label(str(value), *face.center, 19, INK if affordable else STONE)
        again, pay = layout.grid(box, 2, 1)
        ui.button(again, "Start again", self.prepare, size=19)
        if self._offered:
            ui.button(pay, "Pay", lambda: self.submit(str(self._offered)), style="primary")

    def _add(self, value: int) -> None:
        if self._offered + value <= self._purse:
            self._offered += value
            self.game.sound("coin")
