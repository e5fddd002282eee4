"""The game's data as a browser has it: a folder is missing until it is fetched."""

import asyncio

from game.engine.ports import FetchError
from tests.support.desk import ROOT
from tools.site.data import FIRST_SCREEN

_FAILURES = 0.02


class SlowAssets:
    """A download takes a few frames, and now and then it fails."""

    def __init__(self, root, chance):
        self.root, self._chance, self._fetched = root, chance, set()
        self._link(FIRST_SCREEN)

    async def fetch(self, *folders):
        if set(folders) - self._fetched:
            for _ in range(self._chance.choice((0, 2, 12))):
                await asyncio.sleep(0)
            if self._chance.random() < _FAILURES:
                raise FetchError("Part of the game could not be downloaded.")
            self._link(folders)

    def _link(self, folders):
        for folder in set(folders) - self._fetched:
            self._fetched.add(folder)
            (self.root / folder).mkdir(parents=True, exist_ok=True)
            for file in (ROOT / folder).glob("*.*"):
                (self.root / folder / file.name).symlink_to(file)
