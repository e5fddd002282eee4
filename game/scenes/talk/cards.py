"""Panels that are only looked at: an aside, new kana, a grammar note, words won."""

from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import Ui
from game.japanese.voice import word_clip_name
from game.japanese.words import Word
from game.scenes.context import Game
from game.scenes.talk.lookup import Lookup, full_aid, look_up
from game.scenes.talk.panel import Panel
from game.story.references import GrammarPoint
from game.story.spelling import describe_character, name_character
from game.view.fitting import draw_fitted
from game.view.palette import INDIGO, RUST
from game.view.tiles import draw_tile
from game.view.writing import Writing

_WORD_ROW = 72
_TILE = 64
_TITLE = 36


class Aside(Panel):
    def __init__(self, game: Game, ui: Ui, text: str) -> None:
        super().__init__(game, ui)
        self._text = text

    def height(self, width: float) -> float:
        return self.ui.paragraph_height(self._text, width, 20)

    def draw(self, box: Box) -> None:
        self.ui.paragraph(self._text, box, 20, INDIGO, "center")


class KanaCard(Panel):
    """New characters with their sounds and hooks, under the word that they come in."""

    def __init__(self, game: Game, ui: Ui, characters: list[str], word: Word) -> None:
        super().__init__(game, ui)
        lexicon = game.library.lexicon
        self._hooks = {kana: describe_character(lexicon, kana) for kana in characters}
        self._word = word
        self._writing = Writing(lexicon.sentence_of(word), full_aid)
        self._say()

    def height(self, width: float) -> float:
        return self._word_row(width) + 6 + self._cells(Box(0, 0, width, 0))[-1].bottom

    def draw(self, box: Box) -> None:
        ui, word = self.ui, self._word
        row = self._word_row(box.width)
        top = layout.centered(layout.take_top(box, row, 6), 420, row, 0)
        hear = layout.take_right(top, 48).inflate(0, 48 - row)
        ui.icon_button(hear, "Again", self._say, "speaker")
        if word.picture:
            ui.canvas.fit(f"words/{word.picture}", layout.take_left(top, _WORD_ROW))
        self._writing.draw(ui, top, 40, partial(look_up, self.game), center=True)
        for (kana, hook), cell in zip(self._hooks.items(), self._cells(box), strict=True):
            tile = layout.take_left(cell, _TILE, 10)
            draw_tile(ui.canvas, kana, "", tile.centerx, tile.top + _TILE / 2, _TILE)
            sound = layout.take_top(cell, 24)
            ui.text.append(kana)
            ui.label(
                name_character(self.game.library.lexicon, kana),
                sound.left,
                sound.centery,
                22,
                RUST,
                "left",
            )
            ui.paragraph(hook, cell, 16)

    def _word_row(self, width: float) -> float:
        room = min(420, width) - 48 - (_WORD_ROW if self._word.picture else 0)
        return max(_WORD_ROW, self._writing.block(self.ui.canvas, 40, room, True).height)

    def _cells(self, box: Box) -> list[Box]:
        columns = len(self._hooks) if box.width > 190 * len(self._hooks) + 30 else 1
        width = (box.width - 12 * (columns - 1)) / columns
        text = max(
            self.ui.paragraph_height(h, width - _TILE - 10, 16) for h in self._hooks.values()
        )
        rows = len(self._hooks) // columns
        height = rows * (max(_TILE, 24 + text) + 12) - 12
        return layout.grid(Box(box.topleft, (box.width, height)), columns, rows, 12)

    def _say(self) -> None:
        self.game.audio.speak(word_clip_name(self._word))


class NoteCard(Panel):
    def __init__(self, game: Game, ui: Ui, point: GrammarPoint) -> None:
        super().__init__(game, ui)
        self._point = point
        self._example = Writing(game.library.lexicon.parse(point.example), game.aid)

    def height(self, width: float) -> float:
        point, text = self._point, self.ui.paragraph_height
        words = text(point.title, width, 22) + text(point.note, width) + text(point.en, width)
        return words + self._example.block(self.ui.canvas, 28, width, True).height + 12

    def draw(self, box: Box) -> None:
        ui, point = self.ui, self._point
        ui.paragraph(point.title, box, 22, RUST)
        ui.paragraph(point.note, box)
        example = layout.take_top(
            box, self._example.block(ui.canvas, 28, box.width, True).height + 12
        )
        self._example.draw(ui, example, 28, partial(look_up, self.game), center=True)
        ui.paragraph(point.en, box, 18, INDIGO, "center")


class LearnedCard(Panel):
    _CELL = 108

    def __init__(self, game: Game, ui: Ui, words: list[Word]) -> None:
        super().__init__(game, ui)
        self._words = words

    def height(self, width: float) -> float:
        return _TITLE + 8 + self._shape(width)[1] * (self._CELL + 8) - 8

    def draw(self, box: Box) -> None:
        ui = self.ui
        ui.label("You can read", *layout.take_top(box, _TITLE, 8).center, 26, RUST)
        columns, rows = self._shape(box.width)
        area = layout.centered(box, columns * 150, box.height, 0)
        for word, cell in zip(self._words, layout.grid(area, columns, rows, 8), strict=False):
            face = ui.card(cell, word.text, partial(self._open, word), "wood")
            name = layout.take_bottom(face, 42)
            ui.label(
                word.text,
                name.centerx,
                name.centery - 4,
                min(26, (name.width - 8) / len(word.text)),
            )
            if word.picture:
                ui.canvas.fit(f"words/{word.picture}", face.inflate(-16, -12).move(0, 4))
            else:
                draw_fitted(ui, word.meanings[0], face.inflate(-12, 0).move(0, 6), 20, INDIGO)

    def _shape(self, width: float) -> tuple[int, int]:
        columns = max(1, min(len(self._words), int(width // 100)))
        return columns, -(-len(self._words) // columns)

    def _open(self, word: Word) -> None:
        self.game.stack.push(Lookup(self.game, word))
