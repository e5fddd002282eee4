"""What the site holds, and getting it."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypedDict

import webpage
from pyodide.ffi import JsException

from game.engine.ports import FetchError, OutdatedError

Bundles = dict[str, dict[str, int]]  # By URL, the length of each sound in it, in order.


class Manifest(TypedDict):
    folders: dict[str, str]  # The URL of each.
    sounds: Bundles
    catalog: str


class Catalog(TypedDict):
    """What the first screen can do without."""

    voices: Bundles
    sizes: dict[str, int]  # By URL.


class Downloads:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.manifest: Manifest = json.loads((root / "manifest.json").read_bytes())
        self.catalog: Catalog | None = None
        self.outdated = False
        self.on_outdated: Callable[[], object] = lambda: None
        self._unpacked: dict[str, asyncio.Task[bool]] = {}

    async def unpack(self, *urls: str) -> None:
        """Put the files of these packs under `root`. Each is downloaded once."""
        for url in urls:
            if url not in self._unpacked:
                self._unpacked[url] = asyncio.create_task(self._unpack(url))
        for download in [self._unpacked[url] for url in urls]:
            # Shielded, because another caller may be waiting for the same pack.
            if not await asyncio.shield(download):
                raise await self._failure()

    async def fetch_catalog(self) -> Catalog:
        await self.unpack(self.manifest["catalog"])
        self.catalog = self.catalog or json.loads((self.root / "catalog.json").read_bytes())
        return self.catalog

    async def expect(self, download: Awaitable[object]) -> None:
        try:
            await download
        except JsException as error:
            raise await self._failure() from error

    async def check_release(self) -> bool:
        """Whether the server is known to have a newer one."""
        if not self.outdated and await webpage.shelf.isOutdated():
            self.outdated = True
        return self.outdated

    async def tell_if_outdated(self) -> None:
        if not self.outdated and await self.check_release():
            self.on_outdated()

    async def _unpack(self, url: str) -> bool:
        try:
            await webpage.unpack(url)
        except JsException:
            del self._unpacked[url]
            return False
        return True

    async def _failure(self) -> FetchError:
        if await self.check_release():
            return OutdatedError()
        return FetchError("Part of the game could not be downloaded. Check your connection.")
