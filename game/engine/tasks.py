"""Coroutines that run between frames, such as saves and downloads."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """If it raises, so does the next `reap`."""
        self._running.add(asyncio.ensure_future(work))

    def reap(self) -> bool:
        """Whether any have ended since the last time."""
        ended = [task for task in self._running if task.done()]
        for task in ended:
            self._running.remove(task)
            task.result()
        return bool(ended)

    async def finish(self, seconds: float | None = 3) -> None:
        """Give a save that is under way time to end, before the game stops."""
        if others := self._running - {asyncio.current_task()}:
            await asyncio.wait(others, timeout=seconds)
