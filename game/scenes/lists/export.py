"""The words that the player knows, as a file for Anki."""

from functools import partial

from game.content.library import FOLDERS
from game.scenes.context import Game
from game.scenes.loading import Loading


def export_known_words(game: Game) -> None:
    def export() -> None:
        from game.content.word_lists.anki import anki_text

        known = [w for w in game.tutor.met_words() if game.profile.memory.knows(f"word:{w.id}")]
        if known:
            game.notify(game.engine.host.page.offer_file("kotoba-keep-anki.txt", anki_text(known)))
        else:
            game.notify("No word is known yet. That takes two right answers, some minutes apart.")

    game.stack.push(Loading(game, partial(game.assets.fetch, "libraries/html", *FOLDERS), export))
