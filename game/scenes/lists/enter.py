"""The way in for a word list. Its readers need libraries that are fetched first."""

from collections.abc import Callable
from functools import partial

from game.content.uploads import Upload
from game.scenes.context import Game
from game.scenes.custom.shelf import shelve


async def open_list(game: Game, upload: Upload) -> Callable[[], object]:
    """A class link skips the preview."""
    await game.assets.fetch("libraries/html", *["libraries/xlsx2csv"] * upload.is_workbook)
    if upload.seed is None:
        from game.scenes.lists.preview import Preview

        return Preview(game, upload).show
    from game.content.word_lists.entries import read_word_list
    from game.scenes.lists.lesson import start_lesson

    entries = read_word_list(upload).entries
    shelve(game, upload)
    return partial(start_lesson, game, upload.title, entries, upload.seed)
