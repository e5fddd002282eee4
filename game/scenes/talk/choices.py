"""Answering by choosing: a reply, a picture, or something from the bag."""

from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.engine.input import InputEvent, Press
from game.japanese.words import Word
from game.scenes.talk.asking import AskPanel
from game.story.conditions import count
from game.story.speech import read_label
from game.view.palette import FADED, INDIGO
from game.view.writing import Writing

_GAP = 8


def _centre_last_row(cells: list[Box], columns: int, used: int) -> None:
    for cell in cells[-columns:]:
        cell.x += (len(cells) - used) * (cell.width + _GAP) / 2


class Replies(AskPanel):
    _SIZE = 26

    def prepare(self) -> None:
        self._answers = (
            self.game.shuffled(self.ask.answers) if self.ask.wanted else self.ask.answers
        )
        self._english = self.ask.wanted is None
        self._write()

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Press) and event.action == "translate":
            self._english = self.peeked = True
            self._write()
        return False

    def answers_height(self, width: float) -> float:
        _, rows, height = self._shape(width)
        return rows * (height + _GAP) - _GAP

    def draw_answers(self, box: Box) -> None:
        columns, rows, _ = self._shape(box.width)
        area = layout.centered(box, columns * 380, box.height, 0)
        cells = layout.grid(area, columns, rows, _GAP)
        _centre_last_row(cells, columns, len(self._answers))
        for answer, writing, cell in zip(self._answers, self._writings, cells, strict=False):
            face = self.ui.card(cell, writing.sentence.text, partial(self.submit, answer.text))
            face = face.inflate(-16, -10).move(0, -2)
            if self._english and answer.en:
                self.ui.label(answer.en, *layout.take_bottom(face, 20).center, 16, INDIGO)
            writing.draw(self.ui, face, self._SIZE, center=True)

    def _write(self) -> None:
        aid = self.game.aid if self._english else self.game.test_aid
        lexicon = self.game.library.lexicon
        self._writings = [
            Writing(read_label(lexicon, answer.text), aid) for answer in self._answers
        ]

    def _shape(self, width: float) -> tuple[int, int, float]:
        """As many columns as keep every reply on one line."""
        canvas, total = self.ui.canvas, len(self._answers)
        blocks = [w.block(canvas, self._SIZE, min(width, 380) - 16, True) for w in self._writings]
        glosses = [canvas.typeface.width(a.en, 16) for a in self._answers if self._english]
        widest = max([block.width for block in blocks] + glosses) + 32
        columns = max(1, min(total, int((width + _GAP) // (widest + _GAP))))
        rows = -(-total // columns)
        height = max(block.height for block in blocks) + (36 if self._english else 16)
        return -(-total // rows), rows, max(54, height)


class Pictures(AskPanel):
    """Cards with a picture each, or a meaning where a word has none."""

    _HEIGHT = 96

    def prepare(self) -> None:
        lexicon = self.game.library.lexicon
        self.cards: list[tuple[str, Word]] = self.game.shuffled(
            [(answer.text, lexicon[answer.text]) for answer in self.ask.answers]
        )

    def answers_height(self, width: float) -> float:
        return self._shape(width)[1] * (self._HEIGHT + _GAP) - _GAP

    def draw_answers(self, box: Box) -> None:
        if not self.cards:
            self.ui.label("Your bag is empty.", *box.center, 18, FADED)
            return
        columns, rows = self._shape(box.width)
        area = layout.centered(box, columns * 150, box.height, 0)
        cells = layout.grid(area, columns, rows, _GAP)
        _centre_last_row(cells, columns, len(self.cards))
        for (text, word), cell in zip(self.cards, cells, strict=False):
            face = self.ui.card(cell, word.meanings[0], partial(self.submit, text))
            face = layout.inset(face, 10).move(0, -2)
            if word.picture:
                self.ui.canvas.fit(f"words/{word.picture}", face)
            else:
                face.top += (
                    face.height - self.ui.paragraph_height(word.meanings[0], face.width)
                ) / 2
                self.ui.paragraph(word.meanings[0], face, 18, align="center")

    def _shape(self, width: float) -> tuple[int, int]:
        total = max(1, len(self.cards))
        narrowest = 78 if all(word.picture for _, word in self.cards) else 140
        rows = -(-total // max(1, int(width // narrowest)))
        return -(-total // rows), rows


class Bag(Pictures):
    def prepare(self) -> None:
        library, variables = self.game.library, self.game.profile.story.variables
        self.cards = [
            (name, library.lexicon[item.word])
            for name, item in library.items.items()
            if count(variables, name)
        ]
