"""Folders of data, each downloaded once when it is first needed."""

import asyncio
import importlib
import sys
from collections.abc import Mapping
from pathlib import Path

import webpage
from pyodide.ffi import JsException

from game.engine.ports import FetchError

PAUSES = (0.0, 0.5, 1.5)  # Seconds before each attempt.


class PackedAssets:
    def __init__(self, root: Path, packs: Mapping[str, str]) -> None:
        self.root = root
        self._missing = dict(packs)  # Folder to URL.
        self._under_way: dict[str, asyncio.Task[bool]] = {}

    async def fetch(self, *folders: str) -> None:
        wanted = [folder for folder in folders if folder in self._missing]
        for folder in wanted:
            if folder not in self._under_way:
                self._under_way[folder] = asyncio.create_task(self._download(folder))
        for download in [self._under_way[folder] for folder in wanted]:
            # Shielded, because another caller may be waiting for the same folder.
            if not await asyncio.shield(download):
                raise FetchError("Part of the game could not be downloaded. Check your connection.")

    async def _download(self, folder: str) -> bool:
        for pause in PAUSES:
            await asyncio.sleep(pause)
            try:
                await webpage.unpack(self._missing[folder])
            except JsException:
                continue
            if folder.startswith("libraries/"):
                _make_importable(self.root / folder)
            del self._missing[folder]
            break
        del self._under_way[folder]
        return folder not in self._missing


def _make_importable(library: Path) -> None:
    sys.path.append(str(library))
    for folder in sorted(filter(Path.is_dir, library.rglob("*"))):
        if not (folder / "__init__.pyc").exists():  # More of a package that is here in part.
            package = importlib.import_module(".".join(folder.relative_to(library).parts))
            package.__path__.append(str(folder))
