"""One word, looked up: its reading, meaning, picture and sound."""

from game.engine import layout
from game.engine.canvas import Canvas
from game.engine.ui import TOUCH
from game.japanese.sentence import Piece, Token
from game.japanese.voice import word_clip_name
from game.japanese.words import Word
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.view.palette import FADED
from game.view.sheet import draw_sheet, sheet_room
from game.view.writing import Writing

_WIDTH = 400
_PICTURE = 96


def full_aid(piece: Piece) -> str:
    return f"{piece.furigana} {piece.romaji}".strip()


class Lookup(Overlay):
    """`met_as` is the form in which the word was met, if that is not the dictionary's."""

    name = "lookup"

    def __init__(self, game: Game, word: Word, met_as: Token | None = None, note: str = "") -> None:
        super().__init__(game)
        self._word = word
        self._writing = Writing(game.library.lexicon.sentence_of(word), full_aid)
        if met_as and met_as.form:
            note = f"{met_as.text} is its {met_as.form.replace('-', ' ')} form."
        self._note = note
        self._say()

    def draw(self, canvas: Canvas, blend: float) -> None:
        ui, word = self.ui, self._word
        width = sheet_room(canvas, _WIDTH, 0).width
        words = ui.paragraph_height(word.meaning, width, 22) + ui.paragraph_height(
            self._note, width, 17
        )
        kind = "From your list" if word.listed else word.kind.replace("-", " ").capitalize()
        body = draw_sheet(ui, kind, _WIDTH, _PICTURE + words + TOUCH + 16, self.close)
        done, hear = layout.grid(layout.take_bottom(body, TOUCH), 2, 1)[::-1]
        ui.button(done, "OK", self.close, style="primary")
        ui.button(hear, "Hear", self._say, "speaker")
        top = layout.take_top(body, _PICTURE, 8)
        if word.picture:
            canvas.fit(f"words/{word.picture}", layout.take_left(top, _PICTURE, 8))
        self._writing.draw(ui, top, 54, center=True)
        ui.paragraph(word.meaning, body, 22, align="center")
        ui.paragraph(self._note, body, 17, FADED, "center")

    def _say(self) -> None:
        self.game.audio.speak(word_clip_name(self._word))


def look_up(game: Game, token: Token) -> None:
    if token.word:
        game.stack.push(Lookup(game, token.word, token))
