"""The files that the player has used, newest first. They are stored apart from the saved game."""

from game.content.uploads import Upload, pack, unpack
from game.engine.records import Record
from game.scenes.context import Game

_MOST_FILES = 24


class Shelf:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._record = Record(game.engine.host.store, "shelf", 1, game.notify)
        self._files: dict[str, str] = {}

    @property
    def names(self) -> list[str]:
        return list(self._files)

    async def load(self) -> None:
        self._files = await self._record.load()

    def take(self, name: str) -> Upload:
        return Upload(name, unpack(self._files[name], name))

    def remove(self, name: str) -> None:
        del self._files[name]
        self._game.engine.spawn(self._record.save(dict(self._files)))

    async def add(self, upload: Upload) -> None:
        await self.load()
        others = [item for item in self._files.items() if item[0] != upload.name]
        self._files = dict([(upload.name, pack(upload.data)), *others][:_MOST_FILES])
        await self._record.save(self._files)


def shelve(game: Game, upload: Upload) -> None:
    game.engine.spawn(Shelf(game).add(upload))
