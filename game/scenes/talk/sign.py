"""A sign or label, opened large."""

from game.engine import layout
from game.engine.canvas import Canvas
from game.engine.input import InputEvent, Point
from game.engine.ui import TOUCH
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.scenes.talk.line import LinePanel
from game.story.dialog import NARRATOR, Say
from game.town.entities import Label
from game.view.palette import NIGHT

_MARGIN = 18


class Sign(Overlay):
    name = "dialog"

    def __init__(self, game: Game, label: Label) -> None:
        super().__init__(game)
        self._line = LinePanel(game, self.ui, Say(NARRATOR, label.text, label.meaning), size=72)
        game.tutor.meet(self._line.sentence, label.meaning)
        game.save()

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Point) and event.phase == "down":
            self.close()
        elif not self._line.handle(event):
            super().handle(event)

    def draw(self, canvas: Canvas, blend: float) -> None:
        canvas.fill(canvas.box, NIGHT, 0.45)
        width = min(540, canvas.width - 2 * _MARGIN - 16)
        body = layout.centered(canvas.box, width, self._line.height(width) + TOUCH + 14)
        self.ui.panel(body.inflate(2 * _MARGIN, 2 * _MARGIN), "wood")
        done = layout.centered(layout.take_bottom(body, TOUCH, 14), 160, TOUCH, 0)
        self.ui.button(done, "OK", self.close, style="primary")
        self._line.draw(body)
