"""Paper that is taller than the screen, shown a part at a time."""

import math

from game.engine.canvas import Box
from game.engine.ui import TOUCH, Ui
from game.view.palette import NIGHT

_EDGE = 8
_STRIP = TOUCH + 4
_OVERLAP = 110  # More than any one target, so that each is whole in some part.


class Tall:
    """Call `place` before drawing the paper, and `finish` after."""

    def __init__(self) -> None:
        self.part, self.parts = 0, 1

    def place(self, ui: Ui, paper: Box) -> float:
        """Returns how far down to move the paper, which is nothing if it fits."""
        screen = ui.canvas.height
        hidden = paper.height - screen
        self.parts = 1 + max(0, math.ceil(hidden / (screen - 2 * _STRIP - _OVERLAP)))
        self.part = min(self.part, self.parts - 1)
        if self.parts == 1:
            return max(0.0, -paper.top) - max(0.0, paper.bottom - screen)
        return -paper.top - hidden * self.part / (self.parts - 1)

    def finish(self, ui: Ui) -> None:
        if self.parts == 1:
            return
        screen, first, last = ui.canvas.box, self.part == 0, self.part == self.parts - 1
        top, bottom = 0 if first else _STRIP, screen.bottom - (0 if last else _STRIP)
        ui.targets.all = [t for t in ui.targets.all if top <= t.box.top and t.box.bottom <= bottom]
        strip = Box(_EDGE, 2, screen.width - 2 * _EDGE, TOUCH)
        if not last:
            if ui.targets.focus not in [
                "",
                "Back up",
                *(target.label for target in ui.targets.all),
            ]:
                ui.targets.focus = "More"
            low = strip.move_to(bottom=screen.bottom - 4)
            ui.canvas.fill(Box(0, bottom - 4, screen.width, _STRIP + 4), NIGHT)
            ui.button(low, "More", lambda: self._turn(ui, 1), style="dark", size=18)
        if not first:
            ui.canvas.fill(Box(0, 0, screen.width, _STRIP + 2), NIGHT)
            ui.button(strip, "Back up", lambda: self._turn(ui, -1), style="dark", size=18)

    def _turn(self, ui: Ui, step: int) -> None:
        self.part += step
        # Never onto an answer, which one press too many would give.
        ui.targets.focus = "Back up" if self.part == self.parts - 1 else "More"
