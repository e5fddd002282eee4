"""Scenes, and the stack on which they stand."""

from typing import Any

from game.engine.canvas import Canvas
from game.engine.input import Input, InputEvent
from game.engine.tween import STEP
from game.engine.ui import Ui


class Scene:
    """One screen. Only the top scene gets input and steps."""

    name = ""
    overlay = False  # Whether the scenes beneath show through, paused.
    rests = False  # Whether it only waits for the player, so that frames may slow and then stop.
    lingers = 0.0  # Seconds before they stop, if it moves without reading `age`.
    interval = False  # Whether it is a wait, in which a pause is not felt and chores only delay.
    narrated = True  # Whether screen readers are told its text.

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.steps = 0
        self.timed = False  # Whether `age` has been read since the last drawing began.

    @property
    def age(self) -> float:
        """Seconds spent on top."""
        self.timed = True
        return self.steps * STEP

    def resume(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def handle(self, event: InputEvent) -> None:
        """An event that no widget used."""

    def update(self) -> None:
        """One fixed step."""

    def draw(self, canvas: Canvas, blend: float) -> None:
        """Draw, `blend` of the way from the previous step to the latest."""

    def observe(self) -> dict[str, Any]:
        """Facts for outside observers, such as `tick` and `players`."""
        return {}


class SceneStack:
    def __init__(self, input: Input) -> None:
        self.scenes: list[Scene] = []
        self._input = input

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._arrive()

    def pop(self) -> None:
        self.scenes.pop()
        self._arrive()

    def replace(self, scene: Scene) -> None:
        self.scenes.pop()
        self.push(scene)

    def reset(self, scene: Scene) -> None:
        self.scenes.clear()
        self.push(scene)

    def visible(self) -> list[Scene]:
        solid = [index for index, scene in enumerate(self.scenes) if not scene.overlay]
        return self.scenes[solid[-1] if solid else 0 :]

    def _arrive(self) -> None:
        # The press that closed one scene must not act in the next.
        self._input.forget_taps()
        self._input.catching = False
        self.top.ui.begin()
        self.top.resume()
