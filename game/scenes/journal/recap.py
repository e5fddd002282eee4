"""After a break: where the player is, what comes next, and the last words met."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from game.engine import layout
from game.engine.canvas import Canvas
from game.engine.ui import TOUCH
from game.japanese.words import Word
from game.scenes.context import Game
from game.scenes.journal.practice import Practice
from game.scenes.journal.reviewing import next_errand
from game.scenes.overlay import Overlay
from game.scenes.talk.lookup import Lookup
from game.view.journal.cards import draw_note, draw_word_card, note_height
from game.view.sheet import draw_sheet, sheet_room

BREAK = 2 * 3600  # Seconds.
_WIDTH = 600
_CARD = 104


def has_been_away(game: Game) -> bool:
    last = game.profile.memory.last_active()
    return bool(last) and game.now().timestamp() - last > BREAK


class Recap(Overlay):
    """`errand` sends the player to a neighbour who has one; without it, they practise here."""

    name = "recap"

    def __init__(self, game: Game, errand: Callable[[], object] | None) -> None:
        super().__init__(game)
        story, library = game.profile.story, game.library
        script = library.script(story.town)
        self._notes = [("map", f"{script.name}  {script.en}")]
        if task := game.task:
            self._notes.append(("star", task.step.text))
        met = map(library.lexicon.words.get, reversed(game.profile.memory.names("word")))
        self._words = list(islice((word for word in met if word and word.picture), 5))
        self._reviews, self._errand = next_errand(game), errand

    def draw(self, canvas: Canvas, blend: float) -> None:
        ui = self.ui
        if self is not self.game.stack.top:
            return
        width = sheet_room(canvas, _WIDTH, 0).width
        notes = sum(note_height(ui, text, width) for _, text in self._notes)
        body = draw_sheet(ui, "Welcome back", _WIDTH, notes + _CARD + TOUCH + 24, self.close)
        buttons = layout.take_bottom(body, TOUCH, 14)
        if self._reviews:
            warm_up = layout.take_left(buttons, width / 2 - 5, 10)
            ui.button(
                warm_up,
                "Run an errand" if self._errand else "Warm up",
                self._warm_up,
                style="primary",
                size=20,
            )
        ui.button(buttons, "Play on", self.close, size=20)
        for icon, text in self._notes:
            draw_note(ui, body, icon, text)
        words = self._words[: int(width // 104)]
        row = layout.row_of(*body.move(0, 4).center, [104 - 4] * len(words), _CARD, 8)
        for word, cell in zip(words, row, strict=True):
            draw_word_card(ui, cell, word, partial(self._look_up, word))

    def _look_up(self, word: Word) -> None:
        self.game.stack.push(Lookup(self.game, word))

    def _warm_up(self) -> None:
        self.close()
        if self._errand:
            self._errand()
        else:
            self.game.stack.push(Practice(self.game, self._reviews))
