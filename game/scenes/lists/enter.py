"""The ways in and out for word lists. Their readers need libraries that are fetched first."""

from collections.abc import Callable
from functools import partial

from game.content.uploads import Upload
from game.scenes.context import Game
from game.scenes.custom.shelf import shelve
from game.scenes.keep.outing import NEEDS
from game.scenes.lists.lesson import start_lesson
from game.scenes.loading import Loading

_NEEDS = ("libraries/html", *NEEDS)


async def open_list(game: Game, upload: Upload) -> Callable[[], object]:
    """A class link skips the preview."""
    await game.assets.fetch(*_NEEDS)
    from game.content.word_lists.entries import read_word_list
    from game.content.word_lists.table import is_workbook
    from game.scenes.lists.preview import Preview

    if is_workbook(upload):
        await game.assets.fetch("libraries/openpyxl")
    if upload.seed is None:
        return partial(game.stack.push, Preview(game, upload))
    entries = read_word_list(upload).entries
    shelve(game, upload)
    return partial(start_lesson, game, upload.title, entries, upload.seed)


def export_known_words(game: Game) -> None:
    def export() -> None:
        from game.content.word_lists.anki import anki_text

        known = [w for w in game.tutor.met_words() if game.profile.memory.knows(f"word:{w.id}")]
        if known:
            game.notify(game.engine.host.page.offer_file("kotoba-keep-anki.txt", anki_text(known)))
        else:
            game.notify("No word is known yet. That takes two right answers, some minutes apart.")

    game.stack.push(Loading(game, partial(game.assets.fetch, *_NEEDS), export))
