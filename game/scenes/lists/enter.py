"""The way in for a word list. Its readers need libraries that are fetched first."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module

from game.content.uploads import Upload
from game.engine.ports import FetchError
from game.scenes.context import Game
from game.scenes.custom.shelf import shelve
from game.scenes.overlay import Overlay

_FOR_TEXT, _FOR_WORKBOOKS = "libraries/html", "libraries/xlsx2csv"


async def get_ready(game: Game) -> None:
    """While a file is on its way. This holds up frames, so in play it waits for the file."""
    if isinstance(game.stack.top, Overlay) or game.stack.top.name == "menu":
        with suppress(FetchError):
            await game.assets.fetch(_FOR_TEXT, _FOR_WORKBOOKS)
            import_module("game.scenes.lists.preview")
            import_module("game.content.word_lists.workbook")


async def open_list(game: Game, upload: Upload) -> Callable[[], object]:
    """A class link skips the preview."""
    await game.assets.fetch(_FOR_TEXT, *[_FOR_WORKBOOKS] * upload.is_workbook)
    if upload.seed is None:
        from game.scenes.lists.preview import Preview

        return Preview(game, upload).show
    from game.content.word_lists.entries import read_word_list
    from game.scenes.lists.lesson import start_lesson

    entries = read_word_list(upload).entries
    shelve(game, upload)
    return partial(start_lesson, game, upload.title, entries, upload.seed)
