"""The next errand in words, and after a while the paw."""

from collections.abc import Callable

from game.engine import layout
from game.engine.canvas import Box
from game.engine.tween import clamp
from game.engine.ui import TOUCH, Ui
from game.scenes.context import Game
from game.scenes.town.stage import Stage
from game.story.quests import QuestStep, Task
from game.story.walkthrough import target_of
from game.town.entities import Entity
from game.view.keycap import draw_key
from game.view.palette import GOLD, PAPER
from game.view.paw import PATIENCE, draw_paw

_EDGE = 10
_SIZE = 17


class Guide:
    """Where finding the way is the test, it has the directions repeated before it leads there."""

    def __init__(
        self,
        game: Game,
        ui: Ui,
        stage: Stage,
        choose: Callable[[Entity], object],
        talk: Callable[[str], object],
    ) -> None:
        self.idle = 0.0  # Seconds since the player last did something.
        self.task: Task | None = None
        self.strip = Box(0, 0, 0, 0)  # What its words covered when last drawn.
        self._game, self._ui, self._stage = game, ui, stage
        self._choose, self._talk = choose, talk
        self._repeated: QuestStep | None = None

    def refresh(self) -> None:
        self.idle, self.task = 0.0, self._game.task

    def follow(self) -> None:
        if self.task is None:
            return
        step = self.task.step
        if self._is_test(step) and self._repeated is not step:
            self._repeated = step
            self._talk(step.repeat)
        elif goal := self._goal(step):
            self._stage.hinted = True
            self._choose(goal)

    def draw(self) -> None:
        self.strip = Box(0, 0, 0, 0)
        if self.task is None or (goal := self._goal(self.task.step)) is None:
            return
        quest, step = self.task
        text, testing = step.text, self._is_test(step)
        if testing:
            text += " Press to be led there." if self._repeated is step else " Press to hear it."
        if quest.chapter:
            self.strip = self._ui.steady(self._draw_strip, text)
        # Once the opening is over, there is time to work it out first.
        waited = self.idle - PATIENCE * (3 if quest.chapter else 1)
        if waited > 0 and not testing:
            self._stage.hinted = True
            self._point_at(goal, self._strip(text).top - 80, waited)

    def _is_test(self, step: QuestStep) -> bool:
        return bool(step.repeat) and step.town == self._stage.name and not self._stage.went_wrong

    def _goal(self, step: QuestStep) -> Entity | None:
        return self._stage.town.entities.get(target_of(self._game.library, self._stage.name, step))

    def _strip(self, text: str) -> Box:
        ui, canvas = self._ui, self._ui.canvas
        width = min(canvas.width - 2 * _EDGE, canvas.typeface.width(text, _SIZE) + 66)
        height = max(TOUCH, ui.paragraph_height(text, width - 60, _SIZE) + 20)
        return Box(0, 0, width, height).move_to(midbottom=(canvas.width / 2, canvas.height - _EDGE))

    def _draw_strip(self, text: str) -> Box:
        ui, strip = self._ui, self._strip(text)
        height = ui.paragraph_height(text, strip.width - 60, _SIZE)
        face = ui.card(strip, "Next step", self.follow, "night", focusable=False)
        x = layout.take_left(face, 46).centerx + 2
        if key := ui.prompt("Q", "Y"):
            draw_key(ui, key, x, face.centery)
        else:
            ui.icon("star", x, face.centery, 22, GOLD)
        ui.paragraph(text, face.inflate(-14, height - face.height).move(-7, 0), _SIZE, PAPER)
        return strip

    def _point_at(self, goal: Entity, lowest: float, seconds: float) -> None:
        canvas = self._ui.canvas
        x, y = self._stage.scenery.box_of(canvas, goal).center
        x, y = clamp(x, 30, canvas.width - 30), clamp(y, 90, lowest)
        self._ui.target(layout.square(x, y + 20, 90), "Paw", self.follow, False)
        draw_paw(canvas, x, y, seconds)
