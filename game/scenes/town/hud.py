"""What lies over a town: things to tap, the next errand, the purse and the buttons."""

import math
from collections.abc import Callable
from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.engine.tween import clamp
from game.engine.ui import TOUCH, Ui
from game.scenes import routes
from game.scenes.context import Game
from game.scenes.journal.caller import Caller
from game.scenes.town.stage import Stage
from game.story.conditions import count
from game.story.progress import PURSE
from game.story.quests import Quest, QuestStep, next_step
from game.story.walkthrough import target_of
from game.town.entities import Entity
from game.view.keycap import draw_key
from game.view.palette import GOLD, INK, PAPER, VERMILION
from game.view.paw import PATIENCE, draw_paw

_EDGE = 10


class TownHud:
    def __init__(
        self,
        game: Game,
        ui: Ui,
        stage: Stage,
        choose: Callable[[Entity], object],
        pause: Callable[[], object],
        caller: Caller,
    ) -> None:
        self.idle = 0.0  # Seconds since the player last did something.
        self._game, self._ui, self._stage, self._choose = game, ui, stage, choose
        self._caller = caller
        self._buttons: list[tuple[str, str, Callable[[], object]]] = [
            ("Menu", "menu", pause),
            ("Journal", "book", partial(routes.show_journal, game)),
            ("Map", "map", partial(routes.show_map, game)),
        ]
        self._next: tuple[Quest, QuestStep] | None = None

    def refresh(self) -> None:
        self.idle = 0.0
        self._next = next_step(self._game.library.quests.values(), self._stage.progress.variables)

    def follow_step(self) -> None:
        if goal := self._goal():
            self._lead(goal)

    def draw(self, playing: bool) -> None:
        bar = Box(_EDGE, _EDGE, self._ui.canvas.width - 2 * _EDGE, TOUCH)
        self._draw_meal(bar)
        if not playing:
            return
        self._draw_things()
        self._caller.draw(self._ui)
        self._draw_guide()
        opening = self._next is not None and self._next[0].chapter == 0
        for label, icon, press in self._buttons[: 1 if opening else None]:
            box = layout.take_right(bar, TOUCH, 8)
            self._ui.icon_button(box, label, press, icon, "dark", focusable=False)
        if yen := count(self._stage.progress.variables, PURSE):
            purse = layout.take_left(bar, 64 + self._ui.canvas.typeface.width(str(yen), 20))
            self._ui.panel(purse, "night")
            self._ui.canvas.fit("words/coin", layout.inset(layout.take_left(purse, TOUCH), 10))
            self._ui.label(str(yen), purse.left, purse.centery, 20, PAPER, "left")

    def _draw_meal(self, bar: Box) -> None:
        meal = self._stage.scenery.effects.meal
        if not meal.done:
            box = Box(0, 0, 240, 24).move_to(center=(bar.centerx + 16, bar.bottom + 20))
            self._ui.meter(box, meal.value * 1.3, VERMILION)
            self._ui.icon("heart", box.left - 22, box.centery, 40, VERMILION)

    def _draw_things(self) -> None:
        ui, scenery, town = self._ui, self._stage.scenery, self._stage.town
        screen = ui.canvas.box
        things = [e for e in scenery.shown if e.answers or e.pickup or self._is_door(e)]
        boxes = [(_touchable(scenery.box_of(ui.canvas, thing)), thing) for thing in things]
        # The largest first, so that small things in front of them can still be tapped.
        for box, thing in sorted(boxes, key=lambda pair: -pair[0].width * pair[0].height):
            if screen.collidepoint(box.center):
                ui.target(box, self._name(thing), partial(self._choose, thing), focusable=False)
                if thing.label:
                    ui.text.append(scenery.labels.text(thing.label.text))
                if self._is_door(thing):
                    self._draw_bubble(box.centerx, box.bottom, "next")
        near = town.within_reach() if self._game.input.last_used in ("keys", "pad") else None
        if near and near is not self._caller.person:
            box = scenery.box_of(ui.canvas, near)
            raised = 56 if near.label and not near.home.board else 4
            self._draw_bubble(box.centerx, box.top - raised, "talk" if near.talker else "look")
        if route := town.player.position.route:
            ui.canvas.picture("ui/footfall", *scenery.camera.to_screen(*route[-1]))

    def _draw_bubble(self, x: float, y: float, icon: str) -> None:
        y += 3 * math.sin(self._stage.scenery.now * 4)
        self._ui.canvas.picture("ui/bubble", x, y)
        self._ui.icon(icon, x, y - 28, 24, INK)

    def _draw_guide(self) -> None:
        """The next errand in words, and after a while the paw."""
        goal = self._goal()
        if self._next is None or goal is None:
            return
        ui, (quest, step) = self._ui, self._next
        width = min(ui.canvas.width - 2 * _EDGE, ui.canvas.typeface.width(step.text, 17) + 66)
        strip = Box(0, 0, width, max(TOUCH, ui.paragraph_height(step.text, width - 60, 17) + 20))
        strip.midbottom = ui.canvas.width / 2, ui.canvas.height - _EDGE
        if quest.chapter:
            face = ui.card(strip, "Next step", partial(self._lead, goal), "night", focusable=False)
            x = layout.take_left(face, 46).centerx + 2
            if key := ui.prompt("Q", "Y"):
                draw_key(ui, key, x, face.centery)
            else:
                ui.icon("star", x, face.centery, 22, GOLD)
            text = face.inflate(-14, ui.paragraph_height(step.text, width - 60, 17) - face.height)
            ui.paragraph(step.text, text.move(-7, 0), 17, PAPER)
        # Once the opening is over, there is time to work it out first.
        waited = self.idle - PATIENCE * (3 if quest.chapter else 1)
        if waited > 0:
            self._stage.hinted = True
            x, y = self._stage.scenery.box_of(ui.canvas, goal).center
            x, y = clamp(x, 30, ui.canvas.width - 30), clamp(y, 90, strip.top - 80)
            ui.target(layout.square(x, y + 20, 90), "Paw", partial(self._lead, goal), False)
            draw_paw(ui.canvas, x, y, waited)

    def _goal(self) -> Entity | None:
        if self._next is None:
            return None
        name = target_of(self._game.library, self._stage.name, self._next[1])
        return self._stage.town.entities.get(name)

    def _lead(self, goal: Entity) -> None:
        self._stage.hinted = True
        self._choose(goal)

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
