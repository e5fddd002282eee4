"""Bursts, rings, stains and floating words. They never touch the rules or their random stream."""

import math
from collections import deque
from random import Random
from typing import NamedTuple

from game.dungeon.geometry import TILE
from game.engine.atlas import Sprite
from game.engine.canvas import Color
from game.engine.made import Made
from game.engine.tween import STEP, clamp, settle
from game.view.dungeon.lens import Lens
from game.view.dungeon.particles import Particle, Particles

_WORD_SECONDS = 0.9
_CALM_SIZE = 4  # Tiles. With less motion, nothing swells past this.
_WAVE_GAP = 0.5  # Seconds between shapes larger than that, which would otherwise strobe.


class _Word(NamedTuple):
    text: str
    x: float
    y: float
    color: Color
    size: float
    born: float


class Effects:
    """Places are the dungeon's pixels, sizes are tiles, and `art` is `keep/fx-ART`."""

    def __init__(self) -> None:
        self.now = 0.0
        self.random = Random(0)
        self._floor, self._air = Particles(60), Particles(260)
        self._words: deque[_Word] = deque(maxlen=12)
        self._next_wave: dict[str, float] = {}  # By art.

    def step(self) -> None:
        self.now += STEP
        self._floor.expire(self.now)
        self._air.expire(self.now)

    def burst(
        self,
        x: float,
        y: float,
        color: Color,
        art: str = "star",
        count: int = 8,
        reach: float = 1.0,
        size: float = 0.35,
        delay: float = 0.0,
    ) -> None:
        """Specks that fly outward and shrink."""
        between = self.random.uniform
        for _ in range(count):
            speck = Particle(art, x, y, color, between(0.35, 0.65), size * between(0.7, 1.3))
            angle, far = between(0, math.tau), reach * TILE * between(0.45, 1)
            speck.dx, speck.dy = math.cos(angle) * far, math.sin(angle) * far
            speck.end_size, speck.born = speck.size * 0.45, self.now + delay
            self._air.add(speck)

    def pop(
        self,
        x: float,
        y: float,
        color: Color,
        art: str = "ring",
        size: float = 2.0,
        seconds: float = 0.35,
        delay: float = 0.0,
    ) -> None:
        """One shape that swells and fades."""
        if size > _CALM_SIZE:
            if self.now + delay < self._next_wave.get(art, 0.0):
                return
            self._next_wave[art] = self.now + delay + _WAVE_GAP
        shape = Particle(art, x, y, color, seconds, min(size * 0.35, 1.0))
        shape.end_size, shape.born = size, self.now + delay
        shape.turn = 0.0 if art in ("ring", "glow") else self.random.uniform(0, 360)
        self._air.add(shape)

    def stain(self, x: float, y: float, color: Color, size: float = 1.2) -> None:
        blot = Particle(f"ink-{self.random.randint(1, 3)}", x, y + 6, color, 5.0, size)
        blot.alpha, blot.born = 0.24, self.now
        self._floor.add(blot)

    def say(self, text: str, x: float, y: float, color: Color, size: float = 18) -> None:
        self._words.append(_Word(text, x, y, color, size, self.now))

    def draw_floor(self, lens: Lens) -> None:
        self._draw(self._floor, lens)

    def draw_air(self, lens: Lens) -> None:
        self._draw(self._air, lens)
        for text, x, y, color, size, born in self._words:
            if (age := (lens.seconds - born) / _WORD_SECONDS) < 1:
                lens.text(text, x, y - 18 - 26 * settle(age), color, size, clamp(3 - 3 * age))

    def _draw(self, particles: Particles, lens: Lens) -> None:
        left, top = lens.camera.left, lens.camera.top
        if lens.canvas.calm:
            particles.live = [each for each in particles.live if each.end_size <= _CALM_SIZE]
        sprites = Made[str, Sprite](
            lambda art: lens.canvas.sprite(f"keep/fx-{art}", lens.scale * 2)
        )
        particles.draw(sprites, left, top, lens.pixels, lens.grow / 2, lens.seconds)
