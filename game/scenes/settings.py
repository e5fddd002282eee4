"""Volumes, reading aids and comfort."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.content.settings import TEXT_SIZES
from game.engine import layout
from game.engine.canvas import Canvas
from game.scenes import routes
from game.scenes.controls import ControlsMenu
from game.scenes.overlay import Overlay
from game.view.sheet import draw_sheet, list_size, rows_in

_VOLUMES = {level: f"{level * 10}%" for level in range(11)}
_AIDS = {"auto": "Fade", "on": "Always", "off": "Never"}
# Each setting's label, and the names of its values.
_ROWS: dict[str, tuple[str, dict[Any, str]]] = {
    "voice": ("Voice", _VOLUMES),
    "music": ("Music", _VOLUMES),
    "effects": ("Effects", _VOLUMES),
    "romaji": ("Romaji", _AIDS),
    "furigana": ("Furigana", _AIDS),
    "text_size": ("Text", {size: f"{size}%" for size in TEXT_SIZES}),
    "motion": ("Motion", {"auto": "Auto", "on": "Full", "off": "Less"}),
}


class SettingsMenu(Overlay):
    name = "menu"

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self is not self.game.stack.top:
            return
        ui, count = self.ui, len(_ROWS) + 1
        body = draw_sheet(ui, "Settings", *list_size(ui, count), self.close)
        *rows, last = rows_in(body, count)
        for box, (key, (label, names)) in zip(rows, _ROWS.items(), strict=True):
            value = getattr(self.game.settings, key)
            ui.stepper(box, label, names.get(value, str(value)), partial(self._change, key))
        menus: dict[str, Callable[[], object]] = {
            "Controls": lambda: self.game.stack.push(ControlsMenu(self.game)),
            "Saves": partial(routes.show_profiles, self.game),
        }
        if self.game.engine.host.offline:
            menus["Offline"] = partial(routes.show_offline, self.game)
        for box, menu in zip(layout.grid(last, len(menus), 1, 6), menus.items(), strict=True):
            ui.button(box, *menu, size=22 if box.width > 120 else 16)

    def _change(self, key: str, step: int) -> None:
        names, value = _ROWS[key][1], getattr(self.game.settings, key)
        values = list(names)
        place = (values.index(value) if value in names else 0) + step
        place = max(0, min(len(values) - 1, place)) if names is _VOLUMES else place % len(values)
        setattr(self.game.settings, key, values[place])
        self.game.save_settings()
