"""Fetching the rest of the game, to play with no connection."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from game.engine import layout
from game.engine.canvas import Canvas
from game.engine.ports import FetchError, Offline, OutdatedError, StoreError
from game.engine.ui import TOUCH
from game.scenes import routes
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.view.palette import MATCHA
from game.view.sheet import draw_sheet, sheet_room

_WIDTH = 420
_AT_ONCE = 3  # Requests: enough to hide their latency, and leave room for those of play.
_DONE = "The whole game is on this device, and plays with no connection."


def _megabytes(count: int) -> str:
    return f"{max(count / 1e6, 0.1):.1f} MB"


class Download:
    """It goes on while the game is played. Files are kept one by one, so it resumes anywhere."""

    def __init__(self, game: Game, offline: Offline) -> None:
        self._game, self.offline = game, offline
        self.state: Literal["counting", "idle", "fetching", "done"] = "idle"
        self.size = self.left = 0
        self.trouble = ""
        self._pausing = False

    def begin(self, fetch: bool) -> None:
        """Count what is missing, and get it if asked to."""
        if self.state in ("idle", "done"):
            self.state, self.trouble = "fetching" if fetch else "counting", ""
            self._pausing = False
            self._game.engine.spawn(self._run(fetch))

    def pause(self) -> None:
        self._pausing = True

    async def _run(self, fetch: bool) -> None:
        try:
            self.size, missing = await self.offline.stock()
            self.left = sum(missing.values())
            queue = iter(missing.items() if fetch else ())
            await asyncio.gather(*(self._take_from(queue) for _ in range(_AT_ONCE)))
            if not (self.left or self.trouble):
                await self.offline.seal()
        except (FetchError, StoreError) as error:
            self.trouble = str(error)
        self.state = "idle" if self.left or self.trouble else "done"
        if fetch and not self._pausing and not isinstance(self._game.stack.top, OfflineMenu):
            self._game.notify(f"The download stopped. {self.trouble}" if self.trouble else _DONE)

    async def _take_from(self, queue: Iterator[tuple[str, int]]) -> None:
        for file, size in queue:
            if self._pausing or self.trouble:
                return
            try:
                await self.offline.keep(file)
                self.left -= size
            except (FetchError, StoreError) as error:
                self.trouble = str(error)


class OfflineMenu(Overlay):
    name = "menu"

    def __init__(self, game: Game, download: Download) -> None:
        super().__init__(game)
        self._download = download
        download.begin(fetch=False)

    def draw(self, canvas: Canvas, blend: float) -> None:
        ui, download = self.ui, self._download
        message, label, press = self._offer()
        # Three lines at least, so that the button stays put as the message changes.
        words = max(76, ui.paragraph_height(message, sheet_room(canvas, _WIDTH, 0).width))
        gauge = 62 if download.size else 0
        body = draw_sheet(ui, "Offline", _WIDTH, words + gauge + TOUCH + 8, self.close)
        button = layout.take_bottom(body, TOUCH, 8)
        if download.size:
            here = download.size - download.left
            caption = f"{_megabytes(here)} of {_megabytes(download.size)} kept"
            ui.label(caption, *layout.take_bottom(body, 28, 2).center, 18)
            ui.meter(layout.take_bottom(body, 18), here / download.size, MATCHA)
        ui.paragraph(message, body)
        ui.button(button, label, press, style="primary", size=20)

    def _offer(self) -> tuple[str, str, Callable[[], object]]:
        """What to say, and the one button."""
        download = self._download
        if download.offline.outdated:
            return str(OutdatedError()), "Update", partial(routes.update, self.game)
        if download.state == "counting":
            return "Counting what is here…", "Back", self.close
        if download.state == "fetching":
            return "Downloading. You can close this and play meanwhile.", "Pause", download.pause
        if download.state == "done":
            return _DONE, "Done", self.close
        fetch = partial(download.begin, fetch=True)
        if download.trouble:
            return download.trouble, "Try again", fetch
        message = "What you have played works with no connection. Download the rest to play it all."
        return message, f"Download {_megabytes(download.left)}", fetch
