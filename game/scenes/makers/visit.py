"""Walking about a player's own town. Nothing here reads or changes the saved story."""

from functools import partial
from typing import Any

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.input import FocusLost, InputEvent, Press
from game.engine.ui import TOUCH
from game.scenes import routes
from game.scenes.context import Game, GameScene
from game.scenes.pause import Choice, Pause
from game.scenes.town.steering import Steering
from game.story.roles import dress
from game.story.speech import clip_for, read_label
from game.story.stand_ins import GREETING, remark, stand_ins
from game.town.entities import PLAYER, Entity, Gesture
from game.town.plan import Plan
from game.town.town import Town
from game.view.debug import draw_town_geometry
from game.view.palette import PAPER
from game.view.town.effects import Effects
from game.view.town.labels import Labels
from game.view.town.scenery import Scenery

_EDGE = 10
_READING = 5.0  # Seconds.
_CHEST = 55


class Visit(GameScene):
    name = "world"
    lingers = 120.0

    def __init__(self, game: Game, title: str, plan: Plan) -> None:
        super().__init__(game)
        self.town, self._title = Town(plan), title[:40]
        dress(self.town, "", stand_ins(plan, game.engine.canvas.art.exists), {})
        self.scenery = Scenery(self.town, Labels(game.library.lexicon, game.aid), Effects(False))
        self._steering = Steering(game.input, self.scenery)
        self._outlines = game.engine.debugging
        self._say(f"Welcome to {self._title}. Have a look round.")

    def resume(self) -> None:
        self.game.music("town")
        self._steering.release()

    def handle(self, event: InputEvent) -> None:
        if entity := self._steering.handle(event):
            self._meet(entity)
        match event:
            case Press("menu") | FocusLost():
                self._pause()
            case Press("translate"):
                self._toggle_outlines()
            case Press("help"):
                routes.show_help(self.game, "town")

    def update(self) -> None:
        self._steering.update(self.steps)
        if met := self.town.step(*self.game.input.direction()):
            self._meet(met.entity)
        x, y = self.town.player.position.point
        self.scenery.camera.follow(x, y - _CHEST, 0.1)
        self.scenery.effects.step()
        self.rests = not any(self.town.player.position.moved)

    def draw(self, canvas: Canvas, blend: float) -> None:
        ui, scenery = self.ui, self.scenery
        scenery.draw(canvas, blend)
        if self._outlines:
            draw_town_geometry(canvas, scenery.camera, self.town.plan)
        if self is not self.game.stack.top:
            return
        for thing in scenery.shown:
            box = scenery.box_of(canvas, thing)
            if thing.answers and canvas.box.collidepoint(box.center):
                ui.target(box, thing.id, partial(self.town.approach, thing), focusable=False)
        bar = Box(_EDGE, _EDGE, canvas.width - 2 * _EDGE, TOUCH)
        buttons = ("Menu", "menu", self._pause), ("Outlines", "look", self._toggle_outlines)
        for label, icon, press in buttons:
            ui.icon_button(layout.take_right(bar, TOUCH, 8), label, press, icon, "dark", False)
        if self.age < self._said_at + _READING:
            width = min(560, canvas.width - 2 * _EDGE)
            strip = Box(0, 0, width, ui.paragraph_height(self._said, width - 32) + 32)
            strip.midbottom = canvas.width / 2, canvas.height - _EDGE
            ui.panel(strip, "night")
            ui.paragraph(self._said, layout.inset(strip, 16), 18, PAPER, "center")

    def observe(self) -> dict[str, Any]:
        x, y = self.town.player.position.point
        return {"tick": self.town.tick, "players": [{"x": x, "y": y}], "town": self._title}

    def _say(self, text: str) -> None:
        self._said, self._said_at = text, self.age

    def _meet(self, entity: Entity) -> None:
        self._say(remark(entity))
        if entity.home.layer == "npcs":
            entity.position.route, entity.gesture = [], Gesture("wave", self.town.clock)
            entity.position.face(self.town.player.position.x - entity.position.x, 0)
            self.game.audio.speak(clip_for(PLAYER, read_label(self.game.library.lexicon, GREETING)))
        elif entity.pickup:
            del self.town.entities[entity.id]
            self.game.sound("coin")
            self.scenery.effects.play("sparkle", *entity.position.point)
        else:
            self.game.sound("door" if entity.home.layer == "exits" else "pop")

    def _toggle_outlines(self) -> None:
        self._outlines = not self._outlines

    def _pause(self) -> None:
        def leave() -> None:
            routes.show_title(self.game)
            routes.show_custom(self.game)

        self.game.stack.push(Pause(self.game, "town", [Choice("Your files", "scroll", leave)]))
