"""Which part of a world is on screen."""

import math

from game.engine.canvas import Canvas
from game.engine.tween import clamp, mix


class Camera:
    """Moves in simulation steps; `frame` then fixes the view for one drawing."""

    def __init__(self, world_width: float, world_height: float) -> None:
        self.world_width, self.world_height = world_width, world_height
        self.x = self.y = self._last_x = self._last_y = 0.0
        self.zoom = 1.0  # Canvas units per world unit.
        self.left = self.top = self.width = self.height = 0.0  # The view, in world units.
        self.overscan = (0.0, 0.0)  # How far the view may pass the world's edges.
        self._shake = 0.0
        self._steps = 0

    def jump(self, x: float, y: float) -> None:
        self.x = self._last_x = x
        self.y = self._last_y = y

    def follow(self, x: float, y: float, pull: float = 0.12) -> None:
        """Take one step towards a point."""
        self._last_x, self._last_y = self.x, self.y
        self.x, self.y = mix(self.x, x, pull), mix(self.y, y, pull)
        self._shake = self._shake * 0.85 if self._shake > 0.2 else 0.0
        self._steps += 1

    def shake(self, strength: float) -> None:
        self._shake = max(self._shake, strength)

    def frame(self, canvas: Canvas, zoom: float, blend: float) -> None:
        """Aim at a canvas, `blend` of the way from the last step to this one."""
        self.zoom = zoom
        self.width, self.height = canvas.width / zoom, canvas.height / zoom
        spare_x, spare_y = self.overscan
        left = _edge(mix(self._last_x, self.x, blend), self.width, self.world_width, spare_x)
        top = _edge(mix(self._last_y, self.y, blend), self.height, self.world_height, spare_y)
        if not canvas.calm:
            left += self._shake * math.sin(self._steps * 2.1)
            top += self._shake * math.cos(self._steps * 2.9)
        # On whole device pixels, or still things would shiver against each other as it pans.
        pixels = zoom * canvas.density
        self.left, self.top = round(left * pixels) / pixels, round(top * pixels) / pixels

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.left) * self.zoom, (y - self.top) * self.zoom

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        return x / self.zoom + self.left, y / self.zoom + self.top

    def sees(self, left: float, top: float, right: float, bottom: float) -> bool:
        return (
            right > self.left
            and left < self.left + self.width
            and bottom > self.top
            and top < self.top + self.height
        )


def _edge(centre: float, view: float, world: float, spare: float) -> float:
    """Keep the view inside the world, or centre a world that is smaller than it."""
    if view >= world + 2 * spare:
        return (world - view) / 2
    return clamp(centre - view / 2, -spare, world - view + spare)
