"""Answering by typing: romaji that turns to kana, a system IME, or the kana pad."""

from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.engine.input import InputEvent, Press
from game.engine.ui import LEAST_TOUCH
from game.japanese.kana import to_katakana
from game.japanese.typing import kana_as_typed, next_variant
from game.scenes.talk.asking import AskPanel
from game.scenes.talk.field import Field

_ROWS = (
    *("あいうえお", "かきくけこ", "さしすせそ", "たちつてと", "なにぬねの"),
    *("はひふへほ", "まみむめも", "やゆよ", "らりるれろ", "わをんー"),
)
_KEY, _GAP = 46, 5
_FIELD = 54


class Typing(AskPanel):
    """On the pad, a row's first kana opens the row; one of its five is then picked."""

    def prepare(self) -> None:
        self._field = Field(self.game, self.ui, "Type your answer", self._submit, self._convert)
        self._row = ""
        # A word that is all katakana is typed as such; otherwise the script is not at issue.
        wanted = (self.ask.wanted or self.ask.answers[0]).text
        self._katakana = to_katakana(wanted) == wanted and "[" not in wanted

    @property
    def raised(self) -> bool:
        return self._field.focused and self.game.input.last_used == "touch"

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Press) and event.action == "back":
            self._erase()
            return True
        return self._field.handle(event)

    def answers_height(self, width: float) -> float:
        return _FIELD + (0 if self.raised else 2 * (_KEY + _GAP) + 4)

    def draw_answers(self, box: Box) -> None:
        ui = self.ui
        box = layout.centered(box, 460, box.height, 0)
        line = layout.take_top(box, _FIELD, _GAP + 4)
        ok = layout.take_right(line, 72, 8)
        self._field.draw(line)
        if self._field.text:
            ui.button(ok, "OK", self._submit, style="primary")
        if self.raised:
            return
        grid = layout.grid(box, 6, 2, min(_GAP, (box.width - 6 * LEAST_TOUCH) / 5))
        cells, marks, erase = grid[:5] + grid[6:11], grid[5], grid[11]
        keys = [(kana, partial(self._add, kana)) for kana in self._row] or [
            (row[0], partial(self._open, row)) for row in _ROWS
        ]
        for (kana, press), cell in zip(keys, cells, strict=False):
            face = ui.card(cell, kana if self._row else f"{kana} row", press, "wood")
            ui.label(self._convert(kana), face.centerx, face.centery - 5, 24)
            if not self._row:
                ui.icon("next", face.right - 9, face.bottom - 13, 10, ui.theme.text)
        if self._row:
            ui.button(
                cells[5].union(cells[9]), "Other rows", partial(self._open, ""), "back", size=18
            )
        face = ui.card(marks, "Mark or shrink", self._vary)
        ui.canvas.text("゛゜", face.centerx + 3, face.centery - 6, 18, ui.theme.text)
        ui.canvas.text("っ", face.centerx, face.centery + 10, 20, ui.theme.text)
        ui.icon_button(erase, "Erase", self._erase, "erase")

    def _convert(self, text: str) -> str:
        return to_katakana(kana_as_typed(text)) if self._katakana else kana_as_typed(text)

    def _open(self, row: str) -> None:
        self.ui.targets.focus = row[0] if row else f"{self._row[0]} row"
        self._row = row

    def _add(self, kana: str) -> None:
        self._field.replace(self._field.displayed + self._convert(kana))
        self._open("")

    def _vary(self) -> None:
        text = self._field.displayed
        self._field.replace(text[:-1] + next_variant(text[-1:]))

    def _erase(self) -> None:
        self._field.replace(self._field.displayed[:-1])

    def _submit(self) -> None:
        if self._field.text.strip():
            self.submit(self._field.text)
