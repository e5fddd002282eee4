"""A word's entry in the dictionary, with the line in which it was met."""

from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import TOUCH, Ui
from game.japanese.voice import word_clip_name
from game.japanese.words import Word
from game.scenes.context import Game
from game.scenes.talk.lookup import full_aid, look_up
from game.scenes.talk.panel import Panel
from game.story.speech import read_saved
from game.view.journal.cards import draw_heading
from game.view.palette import FADED, INDIGO
from game.view.writing import Writing

_WIDE = 520
_GAP = 20


class WordEntry(Panel):
    """`item` is the word's name in memory, or that of a kanji in it."""

    def __init__(self, game: Game, ui: Ui, word: Word, item: str) -> None:
        super().__init__(game, ui)
        lexicon, memory = game.library.lexicon, game.profile.memory
        self._word = word
        self._writing = Writing(lexicon.sentence_of(word), full_aid)
        standing = "known" if memory.knows(item) else "still learning"
        self._caption = f"{word.kind.replace('-', ' ').capitalize()}, {standing}"
        _, source, self._english = memory.met[item]
        line = read_saved(lexicon, source)
        self._line = Writing(line, game.aid) if line.phrases else None

    def height(self, width: float) -> float:
        if width > _WIDE and self._line:
            return max(self._word_height(width / 2 - _GAP), self._line_height(width / 2 - _GAP))
        return self._word_height(width) + _GAP + self._line_height(width)

    def draw(self, box: Box) -> None:
        if box.width > _WIDE and self._line:
            word = layout.take_left(box, box.width / 2 - _GAP, 2 * _GAP)
        else:
            word = layout.take_top(box, self._word_height(box.width), _GAP)
        self._draw_word(word)
        if self._line:
            draw_heading(self.ui, box, "Where you met it")
            line = layout.take_top(box, self._line.block(self.ui.canvas, 26, box.width).height, 6)
            self._line.draw(self.ui, line, 26, partial(look_up, self.game))
            self.ui.paragraph(self._english, box, 18, INDIGO)

    @property
    def _picture(self) -> float:
        return (150 if self.ui.canvas.height > 600 else 70) if self._word.picture else 0

    def _word_height(self, width: float) -> float:
        return self._picture + 88 + self.ui.paragraph_height(self._word.meaning, width, 22) + 24

    def _line_height(self, width: float) -> float:
        if self._line is None:
            return 0
        japanese = self._line.block(self.ui.canvas, 26, width).height
        return 50 + japanese + self.ui.paragraph_height(self._english, width)

    def _draw_word(self, box: Box) -> None:
        ui, word = self.ui, self._word
        if word.picture:
            ui.canvas.fit(f"words/{word.picture}", layout.take_top(box, self._picture))
        name = layout.take_top(box, 88)
        hear = layout.square(*layout.take_right(name, TOUCH).move(0, 8).center, TOUCH)
        ui.icon_button(
            hear, "Hear", partial(self.game.audio.speak, word_clip_name(word)), "speaker"
        )
        # In the middle of the page, if that leaves it clear of the button.
        spare = name.width - 8 - self._writing.block(ui.canvas, 46, name.width - 8, True).width
        layout.take_left(name, min(TOUCH - 8, spare))
        name.width -= 8
        self._writing.draw(ui, name, 46, center=True)
        ui.paragraph(word.meaning, box, 22, align="center")
        ui.paragraph(self._caption, box, 16, FADED, "center")
