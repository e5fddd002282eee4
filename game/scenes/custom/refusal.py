"""Why a file cannot be used. It stays until it has been read."""

from game.engine import layout
from game.engine.canvas import Canvas
from game.engine.ui import TOUCH
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.view.sheet import draw_sheet, sheet_room

_WIDTH = 480


class Refusal(Overlay):
    name = "refusal"

    def __init__(self, game: Game, message: str) -> None:
        super().__init__(game)
        self._message = message[:320]

    def draw(self, canvas: Canvas, blend: float) -> None:
        text = self.ui.paragraph_height(self._message, sheet_room(canvas, _WIDTH, 0).width)
        body = draw_sheet(self.ui, "That will not open", _WIDTH, text + TOUCH + 16, self.close)
        self.ui.button(layout.take_bottom(body, TOUCH), "OK", self.close, style="primary")
        self.ui.paragraph(self._message, body)
