"""Walking to wherever the ground is tapped, and after a pointer that is dragged along it."""

from game.engine.input import Input, InputEvent, Point, Press
from game.engine.targets import CONFIRM
from game.town.entities import Entity
from game.view.town.scenery import Scenery

_EVERY = 12  # Steps between routes.


class Steering:
    def __init__(self, input: Input, scenery: Scenery) -> None:
        self._input, self._scenery = input, scenery
        self._pointer: int | None = None

    def release(self) -> None:
        self._pointer = None

    def handle(self, event: InputEvent) -> Entity | None:
        """Returns whoever the talk button was pressed at."""
        match event:
            case Point("down", pointer, x, y):
                self._pointer = pointer
                self._walk_to(x, y)
            case Press(action) if action in CONFIRM:
                return self._scenery.town.within_reach()
        return None

    def update(self, steps: int) -> None:
        held = None if self._pointer is None else self._input.pointers.get(self._pointer)
        if held is None:
            self.release()
        elif steps % _EVERY == 0:
            self._walk_to(*held)

    def _walk_to(self, x: float, y: float) -> None:
        self._scenery.town.walk_to(self._scenery.camera.to_world(x, y))
