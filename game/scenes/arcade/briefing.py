"""A level's help, which holds the game on the first visit."""

from game.content.help import Tip
from game.engine import layout
from game.engine.canvas import Canvas
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.view.sheet import draw_sheet, sheet_room

_WIDTH = 440


class Briefing(Overlay):
    name = "help"

    def __init__(self, game: Game, title: str, tip: Tip, controls: str) -> None:
        super().__init__(game)
        self._title, self._text = title, self.ui.reword(tip.worded_for(controls))

    def draw(self, canvas: Canvas, blend: float) -> None:
        height = self.ui.paragraph_height(self._text, sheet_room(canvas, _WIDTH, 0).width, 20)
        body = draw_sheet(self.ui, self._title, _WIDTH, height + 70, self.close)
        self.ui.button(layout.take_bottom(body, 52), "Go", self.close, "play", "primary")
        self.ui.paragraph(self._text, body, 20)
