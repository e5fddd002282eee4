"""Short-lived specks. Each one's place follows from its age, so only drawing costs anything.

The site compiles this with mypyc.
"""

from collections.abc import Mapping
from typing import Any


class Particle:
    def __init__(
        self, art: str, x: float, y: float, color: tuple[int, int, int], life: float, size: float
    ) -> None:
        self.art = art
        self.x = x
        self.y = y
        self.color: object = color
        self.life = life  # Seconds.
        self.size = size
        self.end_size = size
        self.dx = 0.0  # How far it flies in all, slowing as it goes.
        self.dy = 0.0
        self.turn = 0.0
        self.alpha = 1.0
        self.born = 0.0


class Particles:
    def __init__(self, most: int) -> None:
        self.live: list[Particle] = []
        self._most = most

    def add(self, particle: Particle) -> None:
        """When there are too many, the oldest goes."""
        if len(self.live) >= self._most:
            self.live.pop(0)
        self.live.append(particle)

    def expire(self, now: float) -> None:
        self.live = [each for each in self.live if now < each.born + each.life]

    def draw(
        self,
        sprites: Mapping[str, Any],
        left: float,
        top: float,
        pixels: float,
        grow: float,
        now: float,
    ) -> None:
        for each in self.live:
            age = (now - each.born) / each.life
            if not 0.0 <= age < 1.0:
                continue
            rest = 1.0 - age
            eased = 1.0 - rest * rest * rest
            sprite = sprites[each.art]
            texture, source = sprite[0], sprite[1]
            pixels_across: int = source.width
            side = pixels_across * grow * (each.size + (each.end_size - each.size) * eased)
            x = (each.x + each.dx * eased - left) * pixels - side / 2
            y = (each.y + each.dy * eased - top) * pixels - side / 2
            texture.color = each.color
            texture.alpha = int(255 * each.alpha * min(1.0, rest * 2))
            texture.draw(source, (x, y, side, side), each.turn)
        for sprite in sprites.values():  # Textures are shared, so the tint comes off again.
            sprite[0].color = (255, 255, 255)
            sprite[0].alpha = 255
