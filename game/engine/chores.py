"""Work done ahead of need, in small steps, with what is left of each frame."""

import time
from collections.abc import Hashable, Iterable, Iterator

Steps = Iterator[object]  # Each `next` should take a millisecond or two.


class Chores:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, Steps] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, key: Hashable, steps: Iterable[object], first: bool = False) -> None:
        """They are done in the order of asking. One that is waiting already keeps its steps."""
        waiting = self._waiting.setdefault(key, iter(steps))
        if first:
            self._waiting = {key: waiting} | self._waiting

    def drop(self) -> None:
        """Let go of all that waits, and so of the textures that it holds."""
        self._waiting.clear()

    def work(self, until: float) -> None:
        """Take one step, and more until `time.perf_counter` passes `until`."""
        while self._waiting:
            key, steps = next(iter(self._waiting.items()))
            try:
                next(steps)
            except StopIteration:
                del self._waiting[key]
                continue
            if time.perf_counter() >= until:
                return
