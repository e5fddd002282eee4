"""Stands in for a browser's offline copy. It keeps as many files as it is `allowed`."""

import asyncio

from game.engine.ports import FetchError, Stock


class Shelf:
    outdated = sealed = restarted = False

    def __init__(self):
        self.missing = {f"file-{number}": 1_000_000 for number in range(8)}
        self.allowed, self.failing = len(self.missing), False

    def start(self, on_outdated):
        pass

    async def stock(self):
        return Stock(10_000_000, dict(self.missing))

    async def keep(self, file):
        while not self.allowed:
            if self.failing:
                raise FetchError("No connection.")
            await asyncio.sleep(0)
        self.allowed -= 1
        del self.missing[file]

    async def seal(self):
        self.sealed = True

    def restart(self):
        self.restarted = True
