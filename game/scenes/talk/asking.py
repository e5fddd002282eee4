"""What every way of answering shares."""

from collections.abc import Callable

from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import Ui
from game.scenes.context import Game
from game.scenes.talk.panel import Panel
from game.story.dialog import Ask
from game.view.palette import INDIGO

_PICTURE = 72


class AskPanel(Panel):
    """Shows the cue, and under it a way to answer. `submit` takes the answer's text."""

    def __init__(self, game: Game, ui: Ui, ask: Ask, submit: Callable[[str], object]) -> None:
        super().__init__(game, ui)
        self.ask, self.submit = ask, submit
        self.peeked = False
        self.prepare()

    def prepare(self) -> None:
        """Set up what is particular to this way of answering."""

    def answers_height(self, width: float) -> float:
        raise NotImplementedError

    def draw_answers(self, box: Box) -> None:
        raise NotImplementedError

    def height(self, width: float) -> float:
        return self._cue_height(width) + self.answers_height(width)

    def draw(self, box: Box) -> None:
        cue = layout.take_top(box, self._cue_height(box.width))
        self.draw_answers(box)
        cue.height -= 8
        if self.ask.picture:
            text = self.ui.canvas.typeface.width(self.ask.cue, 18)
            cue = layout.centered(cue, _PICTURE + 20 + text, cue.height, 0)
            self.ui.canvas.fit(f"words/{self.ask.picture}", layout.take_left(cue, _PICTURE + 10, 8))
        if self.ask.cue:
            cue.top += (cue.height - self.ui.paragraph_height(self.ask.cue, cue.width)) / 2
            self.ui.paragraph(self.ask.cue, cue, 18, INDIGO, "center")

    def _cue_height(self, width: float) -> float:
        room = width - (_PICTURE + 20 if self.ask.picture else 0)
        text = self.ui.paragraph_height(self.ask.cue, room) + 8 if self.ask.cue else 0
        return max(text, _PICTURE + 8 if self.ask.picture else 0)
