"""Answering by building a word or a sentence from tiles."""

from collections.abc import Callable
from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.engine.input import InputEvent, Press
from game.engine.ui import TOUCH
from game.scenes.talk.asking import AskPanel
from game.story.answers import assemble, read_tile, slots_for
from game.story.dialog import GAP
from game.view.writing import Writing

_SIDE, _LOW_SIDE = 64, 52
_LOW = 400  # On a screen this low, tiles are smaller.
_GAP = 8
_OK = 76


class Tiles(AskPanel):
    def prepare(self) -> None:
        self._tiles = self.game.shuffled(self.ask.tiles)
        self._frame = slots_for(self.ask)
        self._placed: list[int] = []
        self._write()

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Press) and event.action == "back" and self._placed:
            self._placed.pop()
            self.ui.targets.all = []  # As after a press: that tile is no longer there.
            return True
        if isinstance(event, Press) and event.action == "translate":
            self._peek()
        return False

    def answers_height(self, width: float) -> float:
        box = Box(0, 0, width, 0)
        return self._bank(box)[-1].bottom

    def draw_answers(self, box: Box) -> None:
        for index, cell in enumerate(self._bank(box)):
            if index in self._placed:
                self.ui.panel(cell, "well", 0.45)
            else:
                self._draw_tile(
                    cell, self._tiles[index], self._tiles[index], partial(self._place, index)
                )
        *slots, ok = self._line(box)
        gaps = iter(range(len(self._frame)))
        for fixed, cell in zip(self._frame, slots, strict=True):
            if fixed != GAP:
                self.ui.panel(cell, "wood")
                self._writings[fixed].draw(self.ui, cell.move(0, -3), self._size, center=True)
            elif (gap := next(gaps)) < len(self._placed):
                text = self._tiles[self._placed[gap]]
                self._draw_tile(cell, text, f"Take back {text}", partial(self._placed.pop, gap))
            else:
                self.ui.panel(cell, "well")
        if self._placed:
            self.ui.button(ok, "OK", self._submit, style="primary")
        elif self._withheld:
            self.ui.icon_button(layout.square(*ok.center, TOUCH), "Readings", self._peek, "look")

    def _peek(self) -> None:
        self.peeked = True
        self._write()

    def _draw_tile(self, cell: Box, text: str, label: str, press: Callable[[], object]) -> None:
        face = self.ui.card(cell, label, press, "wood")
        self._writings[text].draw(self.ui, face.move(0, -3), self._size, center=True)

    @property
    def _side(self) -> float:
        return _LOW_SIDE if self.ui.canvas.height < _LOW else _SIDE

    @property
    def _size(self) -> float:
        return self._side * 0.53 if all(len(tile) == 1 for tile in self._tiles) else 24

    def _write(self) -> None:
        aid = self.game.aid if self.peeked else self.game.test_aid
        texts = {*self._tiles, *self._frame} - {GAP}
        self._writings = {
            t: Writing(read_tile(self.game.library.lexicon, self.ask, t), aid) for t in texts
        }
        tokens = (token for writing in self._writings.values() for token in writing.sentence.tokens)
        self._withheld = any(aid(p) != self.game.aid(p) for token in tokens for p in token.pieces)

    def _width(self, text: str) -> float:
        return max(
            self._side, self._writings[text].block(self.ui.canvas, self._size, 300, True).width + 20
        )

    def _line(self, box: Box) -> list[Box]:
        """The slots and the OK button. Empty slots are all alike, so they give nothing away."""
        placed = iter(self._placed)
        texts = [
            self._tiles[index] if fixed == GAP and (index := next(placed, -1)) >= 0 else fixed
            for fixed in self._frame
        ]
        widths = [self._side if text == GAP else self._width(text) for text in texts]
        # A blank as wide as the button keeps the slots in the middle, where there is room.
        if sum(widths) + 2 * _OK + _GAP * (len(widths) + 1) <= box.width:
            return _flow(box, [_OK, *widths, _OK], self._side)[1:]
        return _flow(box, [*widths, _OK], self._side)

    def _bank(self, box: Box) -> list[Box]:
        # Room is kept for the longest answer, so that the tiles stay still as it grows.
        widths = sorted(map(self._width, self._tiles), reverse=True)
        longest = _flow(
            box, [*(widths + [self._side] * len(self._frame))[: len(self._frame)], _OK], self._side
        )
        below = Box(
            box.left, max(longest[-1].bottom, self._line(box)[-1].bottom) + 16, box.width, 0
        )
        return _flow(below, [self._width(tile) for tile in self._tiles], self._side)

    def _place(self, index: int) -> None:
        gaps = self._frame.count(GAP)
        if len(self._placed) < gaps:
            self._placed.append(index)
            self.game.sound("tile")
        if gaps == 1:
            self._submit()
        elif len(self._placed) == gaps:
            self.ui.targets.focus = "OK"

    def _submit(self) -> None:
        self.submit(assemble(self._frame, [self._tiles[index] for index in self._placed]))


def _flow(box: Box, widths: list[float], height: float) -> list[Box]:
    """Centred rows from the top of a box."""
    rows: list[list[float]] = [[]]
    for width in widths:
        if rows[-1] and sum(rows[-1]) + _GAP * len(rows[-1]) + width > box.width:
            rows.append([])
        rows[-1].append(width)
    return [
        cell
        for number, row in enumerate(rows)
        for cell in layout.row_of(
            box.centerx, box.top + number * (height + _GAP) + height / 2, row, height, _GAP
        )
    ]
