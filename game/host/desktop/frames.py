"""The desktop's beat."""

import asyncio
import time
from collections.abc import Callable

import pygame

from game.engine.ports import Screen

FIRST_SIZE = (1280, 720)
# A little faster than the display, so that vsync sets the pace wherever there is one.
HEADROOM = 0.97
_SLACK = 1 / 60  # A rest is only looked in on once a frame.


class PacedFrames:
    resizable = True

    def __init__(self) -> None:
        self._rests_until = 0.0

    def screen(self, window_size: tuple[int, int] | None) -> Screen:
        width, height = window_size or FIRST_SIZE
        return Screen(width, height, ratio=1.0)

    async def run(self, frame: Callable[[float], bool]) -> None:
        period = HEADROOM / max([60, *pygame.display.get_desktop_refresh_rates()])
        due = time.perf_counter()
        while frame(time.perf_counter()):
            now = time.perf_counter()
            due = max(due + period, now)
            await asyncio.sleep(due - now)
            while time.perf_counter() < self._rests_until and not pygame.event.peek():
                await asyncio.sleep(period)
            self._rests_until = 0.0

    def rest(self, seconds: float) -> None:
        self._rests_until = time.perf_counter() + seconds - _SLACK
