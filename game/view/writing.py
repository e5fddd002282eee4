"""Japanese on paper: with its reading aids, and with every word open to be looked up."""

from collections.abc import Callable
from functools import partial

from game.engine import ruby
from game.engine.canvas import Box, Canvas, Color
from game.engine.ui import Ui
from game.japanese.sentence import Piece, Sentence, Token
from game.view.palette import INK, RUST

Aid = Callable[[Piece], str]  # What to print above a piece.


class Writing:
    def __init__(self, sentence: Sentence, aid: Aid) -> None:
        self.sentence = sentence
        self._tokens = sentence.tokens
        numbers = iter(range(len(self._tokens)))
        self._phrases = tuple(
            ruby.Run(tuple(cell for t in phrase for cell in _cells(t, next(numbers), aid)))
            for phrase in sentence.phrases
        )

    def block(self, canvas: Canvas, size: float, width: float, center: bool = False) -> ruby.Block:
        """Lines break only between phrases, so the text shrinks if one is too long for a line."""

        def lay_out() -> ruby.Block:
            block = ruby.lay_out(canvas.typeface, self._phrases, size, width, center)
            while block.width > width and block.size > 16:
                block = ruby.lay_out(canvas.typeface, self._phrases, block.size - 2, width, center)
            return block

        return canvas.cached((self._phrases, size, width, center), lay_out)

    def draw(
        self,
        ui: Ui,
        box: Box,
        size: float,
        look_up: Callable[[Token], object] | None = None,
        *,
        center: bool = False,
        color: Color = INK,
        reading: Color = RUST,
    ) -> None:
        """Draw halfway down a box."""
        block = self.block(ui.canvas, size, box.width, center)
        x = box.centerx - block.width / 2 if center else box.left
        y = box.centery - block.height / 2
        ui.text.append(self.sentence.text)
        block.draw(ui.canvas, x, y, color, reading)
        if look_up:
            for number, word_box in block.words(x, y).items():
                token = self._tokens[number]
                ui.target(word_box, f"Look up {token.text}", partial(look_up, token))


def _cells(token: Token, number: int, aid: Aid) -> list[ruby.Cell]:
    return [ruby.Cell(p.text, aid(p), number if token.word else -1) for p in token.pieces]
