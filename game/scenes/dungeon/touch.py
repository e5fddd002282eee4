"""A floating stick and round buttons, for two thumbs at once."""

import math
from typing import NamedTuple

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.input import Input, Point
from game.engine.targets import Target
from game.engine.ui import Ui
from game.view.dungeon.thumbs import STICK_REACH, draw_button, draw_stick

_DEAD_ZONE = 9
_SLACK = 22  # A thumb may miss a button by half of this.
# From the lower right corner, and the side: the first button, then those round it.
_PLACES = ((74, 84, 100), (176, 58, 68), (60, 188, 68), (160, 150, 60))


class Button(NamedTuple):
    action: str
    label: str
    icon: str


FIRE_BUTTON = Button("fire", "Fire", "fire")
POTION_BUTTON = Button("use", "Potion", "scroll")


class Thumbs:
    def __init__(self, input: Input) -> None:
        self.buttons = [FIRE_BUTTON, POTION_BUTTON]  # Up to four.
        self.dimmed: set[str] = set()  # Actions that would do nothing now.
        self._input = input
        self._boxes: dict[str, Box] = {}
        self._holding: dict[int, str] = {}
        self._stick: int | None = None
        self._origin = (0.0, 0.0)

    def touch(self, event: Point) -> str | None:
        """Follow a pointer, and return the action of a button that it has just pressed."""
        if event.phase == "move":
            return None
        self._holding.pop(event.pointer, None)
        if self._stick == event.pointer or self._stick not in self._input.pointers:
            self._stick = None
        if event.phase == "up":
            return None
        for action, box in self._boxes.items():
            if box.inflate(_SLACK, _SLACK).collidepoint(event.x, event.y):
                self._holding[event.pointer] = action
                return action
        if self._stick is None:
            self._stick, self._origin = event.pointer, (event.x, event.y)
        return None

    def held(self) -> set[str]:
        # A finger may have lifted while another scene had the events.
        return {
            action for finger, action in self._holding.items() if finger in self._input.pointers
        }

    def direction(self) -> tuple[float, float]:
        """The stick's lean. Its base trails a thumb that strays, so turning back is instant."""
        if self._stick is None or self._stick not in self._input.pointers:
            return 0.0, 0.0
        x, y = self._input.pointers[self._stick]
        dx, dy = x - self._origin[0], y - self._origin[1]
        far = math.hypot(dx, dy)
        if far > STICK_REACH:
            dx, dy = dx * STICK_REACH / far, dy * STICK_REACH / far
            self._origin = x - dx, y - dy
        return (dx / STICK_REACH, dy / STICK_REACH) if far > _DEAD_ZONE else (0.0, 0.0)

    def draw(self, ui: Ui, canvas: Canvas, shown: bool) -> None:
        steering, self._boxes = self._stick in self._input.pointers, {}
        if steering:
            draw_stick(canvas, self._origin, self.direction(), 1.0)
        if shown:
            buttons, held, dimmed = tuple(self.buttons), tuple(self.held()), tuple(self.dimmed)
            self._boxes = ui.steady(_draw_controls, ui, steering, buttons, held, dimmed)


def _draw_controls(
    ui: Ui,
    steering: bool,
    buttons: tuple[Button, ...],
    held: tuple[str, ...],
    dimmed: tuple[str, ...],
) -> dict[str, Box]:
    canvas, boxes = ui.canvas, {}
    if not steering:
        # Clear of the buttons on a narrow screen, and of the cards on a low one.
        across, up = (66, 130) if canvas.width < 380 else (92, min(96, canvas.height * 0.2))
        draw_stick(canvas, (across, canvas.height - up), (0, 0), 0.45)
    for (action, label, icon), (x, y, side) in zip(buttons, _PLACES, strict=False):
        box = boxes[action] = layout.square(canvas.width - x, canvas.height - y, side)
        draw_button(ui, box, icon, action in held, action in dimmed, action == "fire")
        ui.targets.add(Target(box, label, lambda: None, focusable=False, passive=True))
    return boxes
