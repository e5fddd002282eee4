"""Words over a dungeon that do not stop it: a headline, and a tip."""

from game.content.help import Tip
from game.engine import layout
from game.engine.canvas import Box
from game.engine.tween import STEP, clamp, overshoot
from game.engine.ui import Ui
from game.view.palette import GOLD, NIGHT, PAPER

_HEADLINE_SECONDS = 2.6
_THUMB_ROOM = 236
_TIP_ROOM = 90


def draw_tip(ui: Ui, tip: Tip, controls: str, bottom: float) -> Box:
    text, canvas = ui.reword(tip.worded_for(controls)), ui.canvas
    box = layout.centered(canvas.box, min(560, canvas.typeface.width(text, 18) + 76), 0)
    box.height = ui.paragraph_height(text, box.width - 70) + 24
    box.bottom = bottom
    ui.panel(box, "night", 0.94)
    ui.icon(tip.icon, box.left + 28, box.centery, 26, GOLD)
    ui.paragraph(text, Box(box.left + 54, box.top + 12, box.width - 70, box.height), 18, PAPER)
    return box


class Captions:
    def __init__(self) -> None:
        self._headline, self._byline, self._headline_age = "", "", _HEADLINE_SECONDS
        self._tips: list[Tip] = []
        self._tip_age = 0.0

    @property
    def announcing(self) -> bool:
        return self._headline_age < _HEADLINE_SECONDS

    def announce(self, headline: str, byline: str = "") -> None:
        self._headline, self._byline, self._headline_age = headline, byline, 0.0

    def advise(self, tip: Tip) -> None:
        self._tips.append(tip)

    def interrupt(self, tip: Tip) -> None:
        """Show a tip now, ahead of those that wait."""
        self._tips.insert(0, tip)
        self._tip_age = 0.0

    def withdraw(self, tip: Tip | None) -> None:
        if self._tips[:1] == [tip]:
            self._tip_age = 0.0
        self._tips = [other for other in self._tips if other != tip]

    def step(self) -> None:
        self._headline_age += STEP
        self._tip_age = self._tip_age + STEP if self._tips else 0.0
        if self._tips and self._tip_age > 2.5 + len(self._tips[0].text) / 20:
            self._tips.pop(0)
            self._tip_age = 0.0

    def draw(self, ui: Ui, controls: str, top: float, hero_rows: list[float]) -> None:
        """The cards end at `top`, and `hero_rows` says how far down the screen each hero is."""
        canvas, age = ui.canvas, self._headline_age
        if self.announcing:
            x, y, alpha = (
                canvas.width / 2,
                max(canvas.height * 0.3, top + 36),
                clamp((_HEADLINE_SECONDS - age) * 3),
            )
            size = min(48, int((canvas.width - 30) / canvas.typeface.width(self._headline, 1)))
            grow = 0.8 + 0.2 * overshoot(clamp(age * 3 + 0.3))
            canvas.text(self._headline, x, y, size, PAPER, outline=NIGHT, grow=grow, alpha=alpha)
            canvas.text(self._byline, x, y + size * 0.9, 20, GOLD, outline=NIGHT, alpha=alpha)
            ui.text += [self._headline, self._byline]
        if self._tips:
            bottom = canvas.height - 16
            if controls == "touch" and canvas.portrait:
                bottom = canvas.height - _THUMB_ROOM
                if any(bottom - _TIP_ROOM < row < bottom + 20 for row in hero_rows):
                    bottom -= _TIP_ROOM + 30
            draw_tip(ui, self._tips[0], controls, bottom)
