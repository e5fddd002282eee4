"""The cat's paw, which points at the next thing to touch."""

import math

from game.engine.canvas import Canvas

PATIENCE = 4.0  # Idle seconds before it comes.


def draw_paw(canvas: Canvas, x: float, y: float, seconds: float) -> None:
    """`seconds` counts from when it appeared."""
    reach = 9 if canvas.calm else 9 + 9 * math.cos(seconds * 6)
    flip = x > canvas.width - 80
    canvas.picture(
        "ui/paw", x + (-reach if flip else reach), y + reach, flip=flip, alpha=min(1, seconds * 4)
    )
