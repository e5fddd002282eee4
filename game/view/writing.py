"""Japanese on paper: with its reading aids, and with every word open to be looked up."""

from collections.abc import Callable
from functools import partial

from game.engine import ruby
from game.engine.canvas import Box, Canvas, Color
from game.engine.ui import Ui
from game.japanese.line_breaks import may_break
from game.japanese.sentence import Piece, Sentence, Token
from game.view.palette import INK, RUST

Aid = Callable[[Piece], str]  # What to print above a piece.
_SMALLEST = 16


class Writing:
    def __init__(self, sentence: Sentence, aid: Aid) -> None:
        self.sentence = sentence
        self._tokens = sentence.tokens
        numbers = iter(range(len(self._tokens)))
        self._phrases = tuple(
            run
            for phrase in sentence.phrases
            for run in _clauses([cell for t in phrase for cell in _cells(t, next(numbers), aid)])
        )

    def block(self, canvas: Canvas, size: float, width: float, center: bool = False) -> ruby.Block:
        """Lines break between phrases. A phrase too long for a line shrinks a little, or breaks."""

        def lay_out() -> ruby.Block:
            for smaller in range(round(size), max(_SMALLEST, round(size * 0.7)) - 1, -2):
                block = ruby.lay_out(canvas.typeface, self._phrases, smaller, width, center)
                if block.width <= width:
                    return block
            runs = tuple(part for phrase in self._phrases for part in _split(phrase, bool))
            return ruby.lay_out(canvas.typeface, runs, max(_SMALLEST, size * 0.8), width, center)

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


def _split(phrase: ruby.Run, after: Callable[[str], bool]) -> list[ruby.Run]:
    """Cut after the cells that qualify, wherever a line of Japanese may end."""
    parts: list[list[ruby.Cell]] = []
    for cell in phrase.cells:
        if not parts or (after(last := parts[-1][-1].text) and may_break(last, cell.text)):
            parts.append([])
        parts[-1].append(cell)
    return [ruby.Run(tuple(cells), phrase.spaced and not n) for n, cells in enumerate(parts)]


def _clauses(cells: list[ruby.Cell]) -> list[ruby.Run]:
    return _split(ruby.Run(tuple(cells)), lambda text: text in "。、！？")
