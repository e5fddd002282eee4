"""Asks before something that cannot be undone."""

from collections.abc import Callable

from game.engine import layout
from game.engine.canvas import Canvas
from game.engine.ui import TOUCH
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.view.sheet import draw_sheet, sheet_room

_WIDTH = 420


class Confirm(Overlay):
    name = "menu"

    def __init__(self, game: Game, warning: str, deed: str, do: Callable[[], object]) -> None:
        super().__init__(game)
        self._warning, self._deed, self._do = warning, deed, do

    def draw(self, canvas: Canvas, blend: float) -> None:
        words = self.ui.paragraph_height(self._warning, sheet_room(canvas, _WIDTH, 0).width)
        body = draw_sheet(self.ui, "Are you sure?", _WIDTH, words + TOUCH + 16, self.close)
        keep, go = layout.grid(layout.take_bottom(body, TOUCH), 2, 1)
        self.ui.paragraph(self._warning, body)
        self.ui.button(keep, "Keep it", self.close, size=20)
        self.ui.button(go, self._deed, self._do, style="primary", size=20)
