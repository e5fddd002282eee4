"""The frame counter."""

from collections import deque
from typing import NamedTuple

from game.engine.canvas import WHITE, Box, Canvas


class Timing(NamedTuple):
    """One frame, in seconds."""

    began: float
    update: float
    draw: float
    steps: int


class FrameMeter:
    def __init__(self) -> None:
        self.frames = 0
        self.recent: deque[Timing] = deque(maxlen=600)
        self._caption = ""

    def record(self, timing: Timing) -> None:
        self.frames += 1
        self.recent.append(timing)

    def draw(self, canvas: Canvas) -> None:
        last = list(self.recent)[-30:] if self.frames % 30 == 0 else []
        if last and (span := last[-1].began - last[0].began):
            busy = sum(timing.update + timing.draw for timing in last) / len(last)
            self._caption = f"{(len(last) - 1) / span:.0f} fps  {busy * 1000:.1f} ms"
        box = Box(0, canvas.height - 24, 150, 24)
        canvas.fill(box, (0, 0, 0), 0.6)
        canvas.text(self._caption, *box.center, 16, WHITE)
