"""Work done ahead of need, in small steps, with what is left of each frame."""

import gc
import math
import time
from collections.abc import Hashable, Iterable, Iterator

Steps = Iterator[object]  # Each `next` should take less than a millisecond.

_END = 0.009  # Seconds into a frame, after which no further step is begun.
_FULL = 0.0145  # Nor is one begun that may well end after this. The browser needs the rest.
_LONGEST = 0.008  # A step that took longer says no more about the next than this one.
_FADING = 0.97  # Each frame, a slow step counts for this much of what it did.
_YOUNG_COLLECTIONS = 1000, 2  # Python's own thresholds would make them take a third of a frame.
_FULL_COLLECTION_DUE = 10  # Middle ones. Visiting a place takes about four.


class Chores:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, Steps] = {}
        self._distances: dict[Hashable, float] = {}
        self._put_off = False
        self._slowest = 0.0  # Seconds, of the recent steps.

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

    def cancel_all_of(self, owner: str) -> None:
        """Those whose key is a tuple that begins with `owner`."""
        for key in [key for key in self._waiting if isinstance(key, tuple) and key[0] == owner]:
            self.cancel(key)

    def drop(self) -> None:
        """Let go of all that waits, and so of the textures that it holds."""
        self._waiting.clear()
        self._distances.clear()

    def fill_frame(self, began: float, late: bool) -> None:
        """Where frames are `late` anyway, a sharp picture sooner is the better trade."""
        now = time.perf_counter()
        self._slowest = min(_LONGEST, self._slowest * _FADING)
        last_call = began + _FULL - self._slowest
        self._put_off = now > last_call and not (late or self._put_off)
        if not self._put_off:
            self.work(now + _END if late else min(began + _END, last_call))

    def work(self, until: float) -> None:
        """Take one step, and more until `time.perf_counter` passes `until`."""
        now = time.perf_counter()
        while self._waiting:
            key = min(self._distances, key=self._distances.__getitem__)
            for _ in self._waiting[key]:
                then, now = now, time.perf_counter()
                self._slowest = max(self._slowest, now - then)
                if now >= until:
                    return
            self.cancel(key)


def hold_back_collections() -> None:
    """A full garbage collection would stall play, so it waits for `collect_if_due`."""
    gc.set_threshold(*_YOUNG_COLLECTIONS, 2**30)


def collect_if_due() -> None:
    if gc.get_count()[2] >= _FULL_COLLECTION_DUE:
        gc.collect()
