"""Numbers that change all the time."""

from game.dungeon.geometry import TICKS_PER_SECOND
from game.engine.canvas import Canvas, Color

DIGIT = 0.58  # A digit's width, as a share of its size.


def draw_digits(canvas: Canvas, digits: str, x: float, y: float, size: float, color: Color) -> None:
    """Digit by digit from the left, so that a new value needs no texture and does not jiggle."""
    for place, digit in enumerate(digits):
        canvas.text(digit, x + (place + 0.5) * size * DIGIT, y, size, color)


def rolled(shown: int, true: int) -> int:
    """A counter's next value: a tenth of the way there, rounded away from where it is."""
    step = -(-abs(true - shown) // 10)
    return shown + (step if true > shown else -step)


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"
