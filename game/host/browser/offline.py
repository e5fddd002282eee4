"""The copy that the browser keeps, and how a new release takes an old one's place."""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import webpage
from pyodide.ffi import JsException

from game.engine.ports import FetchError, OutdatedError, Stock, StoreError
from game.host.browser.downloads import Downloads
from game.host.updates import WHOLE, plan_update

_UNUSABLE = "This browser keeps the game only at an https address, with its storage allowed."
_BLOCKED = "This browser will not keep the game: its storage is blocked or full."


class KeptCopy:
    def __init__(self, downloads: Downloads) -> None:
        self._downloads, self._shelf = downloads, webpage.shelf
        offered, used = json.loads(webpage.startFiles)
        self._start_sizes = {file["url"]: file["size"] for file in offered}
        self._essential = [downloads.manifest["catalog"], *(file["url"] for file in used)]
        self._turn = asyncio.Lock()

    @property
    def outdated(self) -> bool:
        return self._downloads.outdated

    def start(self, on_outdated: Callable[[], object]) -> None:
        self._downloads.on_outdated = on_outdated
        self._starting = asyncio.ensure_future(self._start())

    async def stock(self) -> Stock:
        if not self._shelf.usable:
            raise StoreError(_UNUSABLE)
        sizes, kept = await self._sizes(), await self._kept()
        return Stock(sum(sizes.values()), {url: n for url, n in sizes.items() if url not in kept})

    async def keep(self, file: str) -> None:
        await self._downloads.expect(webpage.keep(file))
        if not await self._shelf.has(file):
            raise StoreError(_BLOCKED)

    async def seal(self) -> None:
        with _storage():
            await self._shelf.mark(WHOLE)
        await self._settle()

    def restart(self) -> None:
        self._shelf.goForward()

    async def _start(self) -> None:
        await self._shelf.opened()
        await self._downloads.tell_if_outdated()
        if self._shelf.usable and not self.outdated:
            with suppress(FetchError, StoreError):  # The next visit tries again.
                await self._settle()
                self._shelf.offerInstall()

    async def _settle(self) -> None:
        async with self._turn:
            with _storage():
                await self._shelf.startWorker()
                if await self._shelf.keptRelease() != webpage.release:
                    await self._take_over()

    async def _take_over(self) -> None:
        """Until the page is swapped, an older release stays whole and starts offline."""
        sizes = await self._sizes()
        essential = self._essential + [url for url in sizes if url.startswith("files/app/")]
        for url in plan_update(await self._kept(), sizes, essential).fetch:
            await self.keep(url)
        await self._downloads.expect(self._keep_page())
        for url in plan_update(await self._kept(), sizes, essential).drop:
            await self._shelf.drop(url)
        with suppress(JsException):
            await self._shelf.dropVanishedCopies()

    async def _keep_page(self) -> None:
        # Another tab may have moved on to a later release meanwhile.
        if await self._downloads.check_release() or not await self._shelf.keepPage():
            raise OutdatedError

    async def _sizes(self) -> dict[str, int]:
        catalog = await self._downloads.fetch_catalog()
        return self._start_sizes | {self._downloads.manifest["catalog"]: 0} | catalog["sizes"]

    async def _kept(self) -> set[str]:
        with _storage():
            return set((await self._shelf.list()).splitlines())


@contextmanager
def _storage() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise StoreError(_BLOCKED) from error
