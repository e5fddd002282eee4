"""Cherry petals drifting across the screen."""

import math

from game.engine.canvas import Canvas


def draw_petals(canvas: Canvas, seconds: float, pan: tuple[float, float] = (0, 0)) -> None:
    """Each petal's place follows from the time alone. `pan` is how far the view has moved."""
    if canvas.calm:
        return
    width, height = canvas.width + 40, canvas.height + 40
    sprite = canvas.sprite("ui/petal", 1.0)
    for petal in range(round(width * height / 90_000) + 4):
        speed = 0.6 + petal * 0.37 % 0.7
        sway = math.sin(seconds * speed * 1.6 + petal)
        x = (petal * 617 + seconds * 34 * speed + sway * 22 - pan[0]) % width - 20
        y = (petal * 389 + seconds * 42 * speed - pan[1]) % height - 20
        canvas.stamp(sprite, x, y, speed * 0.8, sway * 50 + petal * 40)
