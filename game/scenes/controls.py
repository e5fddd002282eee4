"""Choosing which key or pad button does what."""

from functools import partial

from game.engine import layout
from game.engine.bindings import ESCAPE, PAD
from game.engine.canvas import Canvas
from game.engine.input import Caught, InputEvent
from game.engine.ui import TOUCH
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.view.pager import draw_pager
from game.view.palette import RUST
from game.view.sheet import draw_sheet

_DEVICES = {"keys-left": "Left keys", "keys-right": "Right keys", PAD: "Pad"}
_ACTIONS = {
    "up": "Up",
    "down": "Down",
    "left": "Left",
    "right": "Right",
    "fire": "Fire, talk",
    "use": "Use, choose",
    "spell": "Cast, next step",
    "replay": "Again, errand",
    "translate": "English",
    "journal": "Journal",
    "map": "Map",
    "help": "Help",
    "back": "Back",
    "menu": "Menu",
}
_ROW = TOUCH + 6
_WAIT = 6.0  # Seconds. Any pad button may be chosen, so only time can cancel for a pad.


class ControlsMenu(Overlay):
    name = "menu"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._bindings = game.input.bindings
        self._device = PAD if game.input.last_used == "pad" else "keys-left"
        self._page = 0

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self is not self.game.stack.top:
            return
        ui, body = self.ui, draw_sheet(self.ui, "Controls", 620, 500, self.close)
        columns = 2 if body.width > 480 else 1
        top = layout.take_top(body, (3 - columns) * _ROW - 6, 6)
        device, reset = layout.grid(top, columns, 3 - columns, 6)
        ui.stepper(device, "For", _DEVICES[self._device], self._change_device)
        ui.button(reset, "Reset all", self._reset, size=18)
        controls = ((_ACTIONS[a], self._bindings.control_for(self._device, a)) for a in _ACTIONS)
        rows = [(label, control) for label, control in controls if control and control != ESCAPE]
        lines = int((body.height + 6) // _ROW)
        if len(rows) > lines * columns:
            lines = max(1, lines - 1)
            pages = -(-len(rows) // (lines * columns))
            self._page %= pages
            draw_pager(ui, body, self._page, pages, partial(setattr, self, "_page"))
            rows = rows[self._page * lines * columns :]
        cells = layout.grid(layout.take_top(body, lines * _ROW - 6), columns, lines, 6)
        for (label, control), cell in zip(rows, cells, strict=False):
            face = ui.card(cell, label, partial(self._choose, label, control))
            ui.label(label, face.left + 12, face.centery, 17, align="left")
            ui.label(self._bindings.name(control), face.right - 12, face.centery, 17, RUST, "right")

    def _change_device(self, step: int) -> None:
        names = list(_DEVICES)
        self._device, self._page = names[(names.index(self._device) + step) % len(names)], 0

    def _choose(self, label: str, control: str) -> None:
        self.game.stack.push(Catch(self.game, label, control))

    def _reset(self) -> None:
        self.game.settings.controls = {}
        self.game.save_settings()


class Catch(Overlay):
    """Waits for the control that is to trade places with `control`."""

    name = "menu"

    def __init__(self, game: Game, label: str, control: str) -> None:
        super().__init__(game)
        self._label, self._control = label, control

    def update(self) -> None:
        self.game.input.catching = True
        if self.age > _WAIT:
            self.close()

    def handle(self, event: InputEvent) -> None:
        if not isinstance(event, Caught):
            return
        if event.control != ESCAPE and event.control[:3] == self._control[:3]:
            bindings = self.game.input.bindings
            bindings.swap(self._control, event.control)
            self.game.settings.controls = bindings.moved
            self.game.save_settings()
        self.close()

    def draw(self, canvas: Canvas, blend: float) -> None:
        kind = "button" if self._control.startswith(PAD) else "key"
        body = draw_sheet(self.ui, self._label, 360, 130, self.close)
        self.ui.paragraph(
            f"Press the new {kind}. If it is in use, the two swap. Wait to cancel.", body
        )
        self.ui.meter(layout.take_bottom(body, 12), 1 - self.age / _WAIT, RUST)
