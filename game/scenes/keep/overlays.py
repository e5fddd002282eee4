"""What stops time on a floor: spelling a word, and looking words up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.input import InputEvent, Point, Press
from game.engine.ui import TOUCH
from game.japanese.words import Word
from game.scenes.context import Game, GameScene
from game.scenes.overlay import Overlay
from game.scenes.talk.lookup import Lookup
from game.scenes.talk.question import ask_panel
from game.story.dialog import Ask
from game.view.menu_button import draw_menu_button
from game.view.palette import INDIGO
from game.view.paw import PATIENCE, draw_paw
from game.view.sheet import draw_sheet, sheet_room
from game.view.tall import Tall

_MARGIN = 14
_GUARD = 0.5  # Seconds without a press before tiles show, so that firing places none.


class Casting(GameScene):
    """`answered` takes the answer, and whether help was asked for."""

    name = "dialog"
    overlay = True
    rests = True

    def __init__(
        self,
        game: Game,
        ask: Ask,
        answered: Callable[[str, bool], object],
        pause: Callable[[], object],
    ) -> None:
        super().__init__(game)
        self._answered, self._pause = answered, pause
        self._ask, self._opens = ask, _GUARD
        self._tall = Tall()
        self._panel = ask_panel(game, self.ui, ask, self._submit)

    def handle(self, event: InputEvent) -> None:
        if self.age < self._opens:
            if (isinstance(event, Press) and event.action == "fire") or _is_tap(event):
                self._opens = min(self.age + _GUARD, PATIENCE / 2)
        elif not self._panel.handle(event) and isinstance(event, Press) and event.action == "menu":
            self._pause()

    def update(self) -> None:
        self._panel.update()

    def draw(self, canvas: Canvas, blend: float) -> None:
        canvas.fill(canvas.box, INDIGO, min(0.18, self.age))
        if self.age < self._opens:
            return
        width = min(
            440,
            canvas.width - 2 * _MARGIN - 12 if canvas.portrait else max(280, canvas.width * 0.4),
        )
        body = Box(0, 0, width, self._panel.height(width))
        body.bottom = canvas.height - _MARGIN - 10
        if self._panel.raised:  # Clear of the phone's keyboard.
            body.top = 2 * _MARGIN
        # Beside the hero on a wide screen, so that the room stays in view.
        body.centerx = canvas.width / 2 if canvas.portrait else canvas.width - width / 2 - 24
        body.top += self._tall.place(self.ui, body.inflate(2 * _MARGIN, 2 * _MARGIN))
        self.ui.panel(body.inflate(2 * _MARGIN, 2 * _MARGIN))
        self._panel.draw(body.copy())
        typing = self._panel.ask.kind == "type"
        switch = Box(body.right - TOUCH, body.top, TOUCH, TOUCH)
        self.ui.icon_button(
            switch, "Tiles" if typing else "Type", self._switch, "tiles" if typing else "keyboard"
        )
        self._tall.finish(self.ui)
        draw_menu_button(self.ui, self._pause, clear_of=body.inflate(2 * _MARGIN, 2 * _MARGIN))
        labels = [target.label for target in self.ui.targets.all]
        if self.age > PATIENCE and "OK" not in labels and not typing:
            sweep = abs(self.age / 2 % 2 - 1) - 0.5  # Along all the tiles, favouring none.
            draw_paw(canvas, body.centerx + sweep * 140, body.bottom - 10, self.age - PATIENCE)

    def _switch(self) -> None:
        ask = replace(self._ask, kind="type") if self._panel.ask is self._ask else self._ask
        peeked, self._panel = self._panel.peeked, ask_panel(self.game, self.ui, ask, self._submit)
        self._panel.peeked = peeked

    def _submit(self, text: str) -> None:
        self.game.stack.pop()
        self._answered(text, self._panel.peeked)


def _is_tap(event: InputEvent) -> bool:
    return isinstance(event, Point) and event.phase == "down"


class Glossary(Overlay):
    """Every word on show. `peek` is told when one is opened."""

    name = "glossary"
    closes_on = ("menu", "back", "journal")

    def __init__(self, game: Game, words: list[Word], peek: Callable[[], object]) -> None:
        super().__init__(game)
        self._words, self._peek = words, peek
        self._tall = Tall()

    def draw(self, canvas: Canvas, blend: float) -> None:
        columns = max(1, int(sheet_room(canvas, 520, 0).width // 150))
        rows = -(-len(self._words) // columns)
        body = draw_sheet(self.ui, "Look up", 520, rows * (TOUCH + 12), self.close, self._tall)
        for word, cell in zip(self._words, layout.grid(body, columns, rows, 8), strict=False):
            self.ui.button(cell, word.text, partial(self._open, word), style="wood", size=24)
        self._tall.finish(self.ui)

    def _open(self, word: Word) -> None:
        self._peek()
        self.game.stack.push(Lookup(self.game, word))
