"""Volumes and reading aids."""

from functools import partial

from game.content.settings import AIDS
from game.engine.canvas import Canvas
from game.scenes import routes
from game.scenes.overlay import Overlay
from game.view.sheet import draw_sheet, list_size, rows_in

_VOLUMES = ("voice", "music", "effects")
_AIDS = ("romaji", "furigana")
_AID_NAMES = {"auto": "Fade", "on": "Always", "off": "Never"}


class SettingsMenu(Overlay):
    name = "menu"

    def draw(self, canvas: Canvas, blend: float) -> None:
        settings, count = self.game.settings, len(_VOLUMES + _AIDS) + 1
        body = draw_sheet(self.ui, "Settings", *list_size(self.ui, count), self.close)
        *rows, saves = rows_in(body, count)
        for box, key in zip(rows, _VOLUMES + _AIDS, strict=True):
            value = getattr(settings, key)
            shown = _AID_NAMES[value] if key in _AIDS else f"{value * 10}%"
            self.ui.stepper(box, key.capitalize(), shown, partial(self._change, key))
        self.ui.button(saves, "Saves", partial(routes.show_profiles, self.game), "book")

    def _change(self, key: str, step: int) -> None:
        value = getattr(self.game.settings, key)
        if key in _AIDS:
            value = AIDS[(AIDS.index(value) + step) % len(AIDS)]
        else:
            value = max(0, min(10, value + step))
        setattr(self.game.settings, key, value)
        self.game.save_settings()
