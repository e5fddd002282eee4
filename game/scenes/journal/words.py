"""The dictionary of met words, and the kanji in them."""

from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.engine.input import InputEvent
from game.engine.ui import TOUCH
from game.japanese.voice import word_clip_name
from game.japanese.words import Word
from game.scenes.journal.entry import WordEntry
from game.scenes.journal.page import MakePanel, Page
from game.scenes.talk.field import Field
from game.story.dictionary import search
from game.view.journal.book import draw_blank_page
from game.view.journal.cards import draw_heading, draw_known, draw_word_card
from game.view.palette import FADED


class WordPage(Page):
    def prepare(self) -> None:
        met = map(self.game.library.lexicon.words.get, reversed(self.memory.names("word")))
        self._words = self._found = [word for word in met if word]
        self._field = Field(self.game, self.ui, "Search", self._open_first, eager=False)
        self._query = ""

    def handle(self, event: InputEvent) -> bool:
        used = self._field.handle(event)
        if self._field.text != self._query:
            self._query = self._field.text
            self.deal(0)
            self._found = search(self._words, self._query)
        return used

    def draw(self, box: Box) -> None:
        ui, bar = self.ui, layout.take_top(box, TOUCH, 10)
        total = f"{len(self._found):,} word{'s' * (len(self._found) != 1)}"
        ui.label(total, *layout.take_right(bar, 104, 6).midright, 17, FADED, "right")
        if self.game.stack.top.ui is ui:
            self._field.draw(bar, 22)
        if not self._found:
            hint = "No such word yet. Try kana, romaji or English."
            empty = "Every word that you meet is kept here."
            draw_blank_page(ui, box, hint if self._words else empty, self.seconds)
            return
        self.suggest("Word", self._entry(self._found[0]))
        for word, cell in self.cells(box, self._found, 108, 84):
            known = self.memory.knows(f"word:{word.id}")
            draw_word_card(ui, cell, word, partial(self._open, word), known)

    def _entry(self, word: Word) -> MakePanel:
        return partial(WordEntry, self.game, word=word, item=f"word:{word.id}")

    def _open(self, word: Word) -> None:
        self.show("Word", self._entry(word))
        self.game.audio.speak(word_clip_name(word))

    def _open_first(self) -> None:
        self._field.leave()
        if found := search(self._words, self._field.text):
            self._open(found[0])


class KanjiPage(Page):
    def prepare(self) -> None:
        self._kanji = self.memory.names("kanji")
        self.folded = bool(self._kanji)

    def draw(self, box: Box) -> None:
        ui = self.ui
        draw_heading(ui, box, "Kanji")
        if not self._kanji:
            text = "No kanji yet: so far, the town writes everything in kana."
            draw_blank_page(ui, box, text, self.seconds)
        for kanji, cell in self.cells(box, self._kanji, 60, 56):
            face = ui.card(cell, kanji, partial(self._open, kanji), "wood")
            ui.label(kanji, face.centerx, face.centery - 3, 34)
            if self.memory.knows(f"kanji:{kanji}"):
                draw_known(ui, cell)

    def _open(self, kanji: str) -> None:
        words = (w for w in self.game.tutor.met_words() if kanji in w.text or kanji in w.kanji)
        if word := next(words, None):
            self.show(kanji, partial(WordEntry, self.game, word=word, item=f"kanji:{kanji}"))
