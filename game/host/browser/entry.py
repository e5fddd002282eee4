"""The page's text field."""

import json

import webpage

from game.engine.ports import Typed


class PageEntry:
    def __init__(self) -> None:
        self._box: tuple[float, float, float, float] | None = None

    def place(self, box: tuple[float, float, float, float]) -> None:
        if box != self._box:
            self._box = box
            webpage.entry.place(*box)

    def focus(self, wanted: bool) -> None:
        webpage.entry.focus(wanted)

    def replace(self, text: str) -> None:
        webpage.entry.replace(text)

    def poll(self) -> Typed | None:
        news = webpage.entry.poll() if self._box else None
        return Typed(*json.loads(news)) if news else None

    def close(self) -> None:
        self._box = None
        webpage.entry.close()
