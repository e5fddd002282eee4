"""What lies over a town: things to tap, the purse and the buttons."""

import math
from collections.abc import Callable
from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import TOUCH, Ui
from game.scenes import routes
from game.scenes.context import Game
from game.scenes.town.stage import Stage
from game.story.conditions import count
from game.story.progress import PURSE
from game.story.quests import Task
from game.town.entities import Entity
from game.view.palette import INK, PAPER, VERMILION

_EDGE = 10
_VERGE = 150  # Town units.


class TownHud:
    def __init__(
        self,
        game: Game,
        ui: Ui,
        stage: Stage,
        choose: Callable[[Entity], object],
        pause: Callable[[], object],
    ) -> None:
        self._game, self._ui, self._stage, self._choose = game, ui, stage, choose
        self._buttons: list[tuple[str, str, Callable[[], object]]] = [
            ("Menu", "menu", pause),
            ("Journal", "book", partial(routes.show_journal, game)),
            ("Map", "map", partial(routes.show_map, game)),
        ]

    def draw_bar(self, task: Task | None) -> None:
        opening = task is not None and task.quest.chapter == 0
        self._ui.steady(self._draw_bar, opening, count(self._stage.progress.variables, PURSE))

    def _draw_bar(self, opening: bool, yen: int) -> None:
        bar = self._bar()
        for label, icon, press in self._buttons[: 1 if opening else None]:
            box = layout.take_right(bar, TOUCH, 8)
            self._ui.icon_button(box, label, press, icon, "dark", focusable=False)
        if yen:
            purse = layout.take_left(bar, 64 + self._ui.canvas.typeface.width(str(yen), 20))
            self._ui.panel(purse, "night")
            self._ui.canvas.fit("words/coin", layout.inset(layout.take_left(purse, TOUCH), 10))
            self._ui.label(str(yen), purse.left, purse.centery, 20, PAPER, "left")

    def draw_meal(self) -> None:
        meal, bar = self._stage.scenery.effects.meal, self._bar()
        if not meal.done:
            box = Box(0, 0, 240, 24).move_to(center=(bar.centerx + 16, bar.bottom + 20))
            self._ui.meter(box, meal.value * 1.3, VERMILION)
            self._ui.icon("heart", box.left - 22, box.centery, 40, VERMILION)

    def draw_things(self, caller: Entity | None, covered: Box) -> None:
        """The `caller` has a bubble of their own. Ways out keep above what is `covered`."""
        ui, scenery, town = self._ui, self._stage.scenery, self._stage.town
        screen = ui.canvas.box
        things = [e for e in scenery.shown if e.answers or e.pickup or self._is_door(e)]
        boxes = [(_touchable(scenery.box_of(ui.canvas, thing)), thing) for thing in things]
        # The largest first, so that small things in front of them can still be tapped.
        for box, thing in sorted(boxes, key=lambda pair: -pair[0].width * pair[0].height):
            if screen.collidepoint(box.center):
                if self._is_door(thing) and box.colliderect(covered):
                    box.bottom = covered.top - 2
                ui.target(box, self._name(thing), partial(self._choose, thing), focusable=False)
                if thing.label:
                    ui.text.append(scenery.labels.text(thing.label.text))
                if self._is_door(thing):
                    self._draw_bubble(box.centerx, box.bottom, "next", self._way_out(thing))
        near = town.within_reach() if self._game.input.last_used in ("keys", "pad") else None
        if near and near is not caller:
            box = scenery.box_of(ui.canvas, near)
            raised = 56 if near.label and not near.home.board else 4
            self._draw_bubble(box.centerx, box.top - raised, "talk" if near.talker else "look")
        if route := town.player.position.route:
            ui.canvas.picture("ui/footfall", *scenery.camera.to_screen(*route[-1]))

    def _draw_bubble(self, x: float, y: float, icon: str, turn: float = 0.0) -> None:
        y += 3 * math.sin(self._stage.scenery.now * 4)
        self._ui.canvas.picture("ui/bubble", x, y)
        self._ui.icon(icon, x, y - 28, 24, INK, turn)

    def _way_out(self, door: Entity) -> float:
        """Degrees from the right: off the edge that it lies at, or else up into a building."""
        ground, x, y = self._stage.town.plan.walkable, door.home.x, door.home.y
        gaps = {
            0: ground.right - x,
            90: ground.bottom - y,
            180: x - ground.left,
            270: y - ground.top,
        }
        nearest = min(gaps, key=gaps.__getitem__)
        return nearest if gaps[nearest] < _VERGE else 270

    def _bar(self) -> Box:
        return Box(_EDGE, _EDGE, self._ui.canvas.width - 2 * _EDGE, TOUCH)

    def _is_door(self, entity: Entity) -> bool:
        return entity.home.layer == "exits" and entity.talker is not None

    def _name(self, entity: Entity) -> str:
        if speaker := self._game.library.cast.get(entity.id):
            return speaker.name
        if entity.label:
            return self._stage.scenery.labels.text(entity.label.text)
        return entity.id.replace("-", " ").capitalize()


def _touchable(box: Box) -> Box:
    return box.inflate(max(0, TOUCH - box.width), max(0, TOUCH - box.height))
