"""Work done ahead of need, in small steps, with what is left of each frame."""

import gc
import math
import time
from collections.abc import Hashable, Iterable, Iterator

Steps = Iterator[object]  # Each `next` should take less than a millisecond.

_END = 0.009  # Seconds into a frame, after which no further step is begun.
_FULL = 0.012  # A frame that has taken this long has no room for even one.
_YOUNG_COLLECTIONS = 1000, 2  # Python's own thresholds would make them take a third of a frame.
_FULL_COLLECTION_DUE = 10  # Middle ones. Visiting a place takes about four.


class Chores:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, Steps] = {}
        self._distances: dict[Hashable, float] = {}
        self._put_off = False

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def __contains__(self, key: Hashable) -> bool:
        return key in self._waiting

    def add(self, key: Hashable, steps: Iterable[object], distance: float = math.inf) -> None:
        """The nearest to being needed go first. One that is waiting already keeps its steps."""
        self._waiting.setdefault(key, iter(steps))
        self._distances[key] = distance

    def cancel(self, key: Hashable) -> None:
        self._waiting.pop(key, None)
        self._distances.pop(key, None)

    def drop(self) -> None:
        """Let go of all that waits, and so of the textures that it holds."""
        self._waiting.clear()
        self._distances.clear()

    def fill_frame(self, began: float, late: bool) -> None:
        """Where frames are `late` anyway, a sharp picture sooner is the better trade."""
        now = time.perf_counter()
        self._put_off = now > began + _FULL and not (late or self._put_off)
        if not self._put_off:
            self.work(now + _END if late else began + _END)

    def work(self, until: float) -> None:
        """Take one step, and more until `time.perf_counter` passes `until`."""
        while self._waiting:
            key = min(self._distances, key=self._distances.__getitem__)
            for _ in self._waiting[key]:
                if time.perf_counter() >= until:
                    return
            self.cancel(key)


def hold_back_collections() -> None:
    """A full garbage collection would stall play, so it waits for `collect_if_due`."""
    gc.set_threshold(*_YOUNG_COLLECTIONS, 2**30)


def collect_if_due() -> None:
    if gc.get_count()[2] >= _FULL_COLLECTION_DUE:
        gc.collect()
