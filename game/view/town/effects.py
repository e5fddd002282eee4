"""Puffs, sparkles and the town's changes of colour. None of it touches the rules."""

import math
import random
from dataclasses import dataclass

from game.engine import layout
from game.engine.camera import Camera
from game.engine.canvas import Box, Canvas, Color
from game.engine.tween import STEP, Tween, linear
from game.view.palette import GOLD, PAPER, SAKURA, SKY

_DULL, _DULLNESS = (158, 160, 172), 0.45
_FLOOD_REACH = 1500


@dataclass
class _Mote:
    look: str
    color: Color
    x: float
    y: float
    dx: float
    dy: float
    size: float
    life: float
    age: float = 0.0


class Effects:
    def __init__(self, dull: bool) -> None:
        self.dullness = Tween(float(dull))
        self.meal = Tween(0)  # From 0 to 2: the health bar fills, then lingers.
        self._flood = Tween(0)
        self._hand = Tween(0)
        self._at = (0.0, 0.0)
        self._motes: list[_Mote] = []
        self._chance = random.Random(0)

    def play(self, name: str, x: float, y: float) -> float:
        """Start an effect, and return how many seconds are worth waiting for it."""
        if name == "puff":
            self._burst("ui/puff", (PAPER,), x, y, 10, 2.6, 1.0, 0.5)
        elif name == "sparkle":
            self._burst("ui/icon-star", (GOLD, PAPER), x, y, 14, 4, 0.45, 0.8)
        elif name == "flood":
            self._at, self._flood = (x, y), Tween(0.05).to(1, 2.0)
            self._burst("ui/icon-star", (GOLD, SAKURA, SKY, PAPER), x, y, 70, 26, 0.6, 2.0)
            return 1.8
        elif name == "pluck":
            self._at, self._hand = (x, y), Tween().to(1, 1.8, linear)
            return 0.9
        elif name == "health":
            self.meal = Tween().to(2, 3.0, linear)
        return 0.0

    def step(self) -> None:
        for tween in (self.dullness, self.meal, self._flood, self._hand):
            tween.step()
        if not self._flood.done:
            self.dullness = Tween(0)
        for mote in self._motes:
            mote.x, mote.y, mote.age = mote.x + mote.dx, mote.y + mote.dy, mote.age + STEP
            mote.dx, mote.dy = mote.dx * 0.95, mote.dy * 0.95 - 0.02
        self._motes = [mote for mote in self._motes if mote.age < mote.life]

    def drain(self, canvas: Canvas, camera: Camera) -> None:
        """Dull what has been drawn so far."""
        x, y = camera.to_screen(*self._at)
        if not self._flood.done:
            _draw_hole(canvas, layout.square(x, y, 2 * _FLOOD_REACH * self._flood.value))
        elif self.dullness.value:
            canvas.fill(canvas.box, _DULL, _DULLNESS * self.dullness.value)

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        if not self._hand.done:
            x, y = camera.to_screen(*self._at)
            raised = 1 - min(1.0, 1.3 * math.sin(math.pi * self._hand.value))
            alpha = min(1.0, 3 * (1 - raised))
            canvas.picture("people/oni-hand", x, y - raised * 300, camera.zoom * 1.4, alpha=alpha)
        for mote in self._motes:
            left = 1 - mote.age / mote.life
            grow, turn = mote.size * left**0.5 * camera.zoom, mote.age * mote.dx * 200
            place = camera.to_screen(mote.x, mote.y)
            canvas.picture(mote.look, *place, grow=grow, turn=turn, color=mote.color)

    def _burst(
        self,
        look: str,
        colors: tuple[Color, ...],
        x: float,
        y: float,
        count: int,
        speed: float,
        size: float,
        life: float,
    ) -> None:
        for index in range(count):
            angle, vigour = index * math.tau / count, self._chance.uniform(0.4, 1)
            dx, dy = math.cos(angle) * speed * vigour, math.sin(angle) * speed * vigour * 0.7
            color = colors[index % len(colors)]
            self._motes.append(_Mote(look, color, x, y, dx, dy, size, life * (0.6 + vigour / 2)))


def _draw_hole(canvas: Canvas, hole: Box) -> None:
    """Dull everything but a soft circle."""
    canvas.picture("ui/hole", *hole.center, grow=hole.width / 128, color=_DULL, alpha=_DULLNESS)
    width, height = canvas.width, canvas.height
    for part in (
        Box(0, 0, width, hole.top),
        Box(0, hole.bottom, width, height - hole.bottom),
        Box(0, hole.top, hole.left, hole.height),
        Box(hole.right, hole.top, width - hole.right, hole.height),
    ):
        if part.width > 0 and part.height > 0:
            canvas.fill(part, _DULL, _DULLNESS)
