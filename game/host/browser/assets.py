"""Folders of data, each downloaded once when it is first needed."""

import importlib
import sys
from pathlib import Path

from game.host.browser.downloads import Downloads


class PackedAssets:
    def __init__(self, downloads: Downloads) -> None:
        self.root = downloads.root
        self._downloads = downloads

    async def fetch(self, *folders: str) -> None:
        manifest = self._downloads.manifest
        packs = [manifest["folders"][name] for name in folders if name in manifest["folders"]]
        if not packs:
            return
        # With the catalog, so that `Audio.has` knows the voices of whatever has been fetched.
        await self._downloads.unpack(*packs, manifest["catalog"])
        await self._downloads.fetch_catalog()
        for name in folders:
            if name.startswith("libraries/") and str(self.root / name) not in sys.path:
                _make_importable(self.root / name)


def _make_importable(library: Path) -> None:
    sys.path.append(str(library))
    for folder in sorted(filter(Path.is_dir, library.rglob("*"))):
        if not (folder / "__init__.pyc").exists():  # More of a package that is here in part.
            package = importlib.import_module(".".join(folder.relative_to(library).parts))
            package.__path__.append(str(folder))
