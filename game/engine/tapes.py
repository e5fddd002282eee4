"""Repeats a drawing that has not changed, without laying it out again."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")
Tape = list[Callable[[], object]]


class Tapes:
    """A tape lasts for as long as every frame asks for it."""

    def __init__(self) -> None:
        self.recording: Tape | None = None
        self._gaps = 0
        self._now: dict[Hashable, tuple[Tape, Any]] = {}
        self._before: dict[Hashable, tuple[Tape, Any]] = {}

    def next_frame(self) -> None:
        self._before, self._now = self._now, {}

    def spoil(self) -> None:
        """The drawing under way lacks something that a later frame will have."""
        self._gaps += 1

    def play(self, key: Hashable, draw: Callable[[], T]) -> T:
        """Draw, or repeat what was last drawn for this key, and return what `draw` returned."""
        result: T
        if kept := self._before.get(key):
            tape, result = self._now[key] = kept
            for repeat in tape:
                repeat()
            return result
        tape, gaps = [], self._gaps
        self.recording = tape
        result = draw()
        if self._gaps == gaps:
            self._now[key] = tape, result
        self.recording = None
        return result
