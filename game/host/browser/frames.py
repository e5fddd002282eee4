"""The browser's beat: each frame runs inside requestAnimationFrame itself."""

import asyncio
from collections.abc import Callable

import webpage
from pyodide.ffi import create_proxy

from game.engine.ports import Screen


class AnimationFrames:
    resizable = False

    def __init__(self) -> None:
        self._measured(*webpage.measureScreen())

    def screen(self, window_size: tuple[int, int] | None) -> Screen:
        return self._screen

    async def run(self, frame: Callable[[float], bool]) -> None:
        ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()

        def tick(seconds: float) -> bool:
            try:
                if not ended.done() and not frame(seconds):
                    ended.set_result(None)
            except Exception as error:
                ended.set_exception(error)
            if ended.done():
                for proxy in proxies:
                    ended.get_loop().call_soon(proxy.destroy)
            return not ended.done()

        proxies = [create_proxy(tick), create_proxy(self._measured)]
        self._rest = webpage.runFrames(*proxies)
        await ended

    def rest(self, seconds: float) -> None:
        self._rest(seconds)

    def _measured(self, width: int, height: int, ratio: float, epoch: int, lost: bool) -> None:
        self._screen = Screen(width, height, float(ratio), epoch, lost)
