"""Short messages that appear over any scene and go by themselves."""

from game.engine import layout
from game.engine.tween import STEP
from game.engine.ui import Ui


class Notices:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self._queue: list[str] = []
        self._shown = 0.0

    @property
    def showing(self) -> str:
        return self._queue[0] if self._queue else ""

    def add(self, text: str) -> None:
        if text not in self._queue:
            self._queue.append(text)

    def step(self) -> None:
        if self._queue:
            self._shown += STEP
            if self._shown > 2.5 + len(self._queue[0]) / 15:
                self._shown = 0.0
                self._queue.pop(0)

    def draw(self) -> None:
        self.ui.begin()
        if not self._queue:
            return
        text, canvas = self._queue[0], self.ui.canvas
        box = layout.centered(canvas.box, min(560, canvas.typeface.width(text, 18) + 34), 0)
        box.top, box.height = 72, self.ui.paragraph_height(text, box.width - 32) + 32
        self.ui.panel(box, "night")
        color = self.ui.theme.text_on["night"]
        self.ui.paragraph(text, layout.inset(box, 16), 18, color, "center")
