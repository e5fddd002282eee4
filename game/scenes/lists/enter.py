"""The way in for a word list."""

from collections.abc import Callable

from game.content.uploads import Upload
from game.content.word_lists.entries import read_word_list
from game.scenes.context import Game


async def open_list(game: Game, upload: Upload) -> Callable[[], object]:
    count = len(read_word_list(upload).entries)
    return lambda: game.notify(f"{upload.name} holds {count} words.")
