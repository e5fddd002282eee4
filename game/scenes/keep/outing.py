"""A visit to a generated floor. It trains the memory, and leaves the story where it is."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.floors import KIT_FOLDER, read_kit
from game.content.library import FOLDERS
from game.japanese.words import Word
from game.scenes import routes
from game.scenes.context import Game
from game.scenes.journal.reviewing import is_audible
from game.scenes.keep.floor import FloorScene
from game.scenes.keep.visit import Visit
from game.story.daily import Tally
from game.story.keep.generated.floor import generate
from game.story.keep.generated.tasks import FRAME_WORDS, Stock
from game.story.keep.reports import Graded
from game.story.progress import Progress

NEEDS = (KIT_FOLDER, "assets/art/keep", *FOLDERS)


class Outing(Visit):
    def __init__(
        self, game: Game, words: Sequence[Word], seed: int, over: Callable[[Tally], None]
    ) -> None:
        sentences = all(game.profile.memory.has_met(f"word:{word}") for word in FRAME_WORDS)
        stock = Stock(words, partial(is_audible, game), sentences)
        keep = generate(read_kit(game.root), game.library.lexicon, stock, seed)
        self._tally = Tally()
        progress = Progress(dict(game.profile.story.variables))
        leave = partial(routes.show_title, game)
        super().__init__(game, keep, progress, lambda: over(self._tally), leave)

    def begin(self) -> None:
        self.game.engine.canvas.forget()
        self.game.stack.reset(FloorScene(self))

    def grade(self, graded: Graded) -> None:
        self._tally.add(graded)
        words, producing, right, aided = graded
        self.game.tutor.grade(words, producing=producing, right=right, aided=aided)
        self.game.save()
