"""Walking about a town."""

from functools import partial
from typing import Any

from game.engine.canvas import Canvas
from game.engine.input import FocusLost, InputEvent, Press
from game.engine.tween import STEP, clamp
from game.scenes import routes
from game.scenes.context import Game, GameScene
from game.scenes.journal.caller import Caller
from game.scenes.journal.recap import Recap, has_been_away
from game.scenes.pause import Choice, Pause
from game.scenes.talk.dialog import Dialog
from game.scenes.talk.sign import Sign
from game.scenes.town.chapters import Chapters, chapters_ahead
from game.scenes.town.guide import Guide
from game.scenes.town.hud import TownHud
from game.scenes.town.stage import Stage
from game.scenes.town.steering import Steering
from game.story.conditions import apply
from game.story.roles import taken_flag
from game.town.entities import Entity
from game.town.plan import Plan
from game.view.debug import draw_town_geometry
from game.view.palette import NIGHT
from game.view.petals import draw_petals

_FADE = 0.35


class World(GameScene):
    name = "world"
    narrated = False
    lingers = 120.0

    def __init__(self, game: Game, plan: Plan) -> None:
        super().__init__(game)
        self.stage = Stage(game, plan)
        self.town = self.stage.town
        self._caller = Caller(game, self.stage)
        self._guide = Guide(game, self.ui, self.stage, self._choose, self._talk)
        self._hud = TownHud(game, self.ui, self.stage, self._choose, self._pause)
        self._outdoors = not game.library.places[self.stage.name].within
        self._steering = Steering(game.input, self.stage.scenery)
        self._was_walking = False

    def resume(self) -> None:
        self.game.music(self.stage.script.music)
        self._steering.release()
        self.stage.dress()
        self._guide.refresh()
        self.game.save()
        talks = [entity.talker.node for entity in self.town.entities.values() if entity.talker]
        self.game.engine.canvas.chores.add("dialogs", map(self.game.library.node, talks))
        if self.stage.progress.node:
            self.game.stack.push(Dialog(self.game, self.stage))
        else:
            self._caller.resume()
            self._offer_rest()

    def welcome_back(self) -> None:
        if has_been_away(self.game):
            self.town.clock += round(_FADE / STEP)  # Or it would stay dark beneath the recap.
            errand = self._caller.answer if self._caller.person else None
            self.game.stack.push(Recap(self.game, errand))

    def handle(self, event: InputEvent) -> None:
        if entity := self._steering.handle(event):
            self._meet(entity)
        match event:
            case Press("menu") | FocusLost():
                self._pause()
            case Press("journal"):
                routes.show_journal(self.game)
            case Press("spell"):
                self._guide.follow()
            case Press("replay"):
                self._caller.answer()
            case Press("map"):
                routes.show_map(self.game)
            case Press("help"):
                routes.show_help(self.game, "town")

    def update(self) -> None:
        self._steering.update(self.steps)
        met = self.town.step(*self.game.input.direction())
        self.stage.follow()
        walking = any(self.town.player.position.moved)
        self._guide.idle = 0.0 if walking else self._guide.idle + STEP
        if walking and self.steps % 15 == 0:
            self.game.sound("step", 0.3)
        if self._was_walking and not walking:
            self.game.save()
        self._was_walking, self.rests = walking, not walking
        self._caller.update()
        if met and not self._caller.takes(met.entity):
            self._meet(met.entity)

    def draw(self, canvas: Canvas, blend: float) -> None:
        scenery, playing = self.stage.scenery, self is self.game.stack.top
        scenery.draw(canvas, blend if playing else self.stage.blend)
        if self._outdoors:
            camera = scenery.camera
            draw_petals(canvas, scenery.now, (camera.left * camera.zoom, camera.top * camera.zoom))
        if self.game.engine.debugging:
            draw_town_geometry(canvas, scenery.camera, self.town.plan)
        self._hud.draw_meal()
        if playing:
            self._hud.draw_things(self._caller.person, self._guide.strip)
            self._caller.draw(self.ui)
            self._guide.draw()
            self._hud.draw_bar(self._guide.task)
        if scenery.now < _FADE:
            canvas.fill(canvas.box, NIGHT, clamp(0.8 - scenery.now / _FADE))

    def observe(self) -> dict[str, Any]:
        x, y = self.town.player.position.point
        return {"tick": self.town.tick, "players": [{"x": x, "y": y}], "town": self.stage.name}

    def _choose(self, entity: Entity) -> None:
        """A sign is read from where one stands; anything else is walked over to."""
        if entity.talker or entity.pickup:
            self.town.approach(entity)
        else:
            self._meet(entity)

    def _meet(self, entity: Entity) -> None:
        self._guide.idle = 0.0
        if entity.pickup:
            taken = taken_flag(self.stage.name, entity.id)
            apply(f"{entity.pickup.change} {taken}", self.stage.progress.variables)
            self.game.sound("coin")
            self.stage.play_effect("sparkle", entity.id)
        if entity.talker:
            self.stage.greet(entity)
            self._caller.spoken_to = entity
            self._talk(entity.talker.node)
        elif entity.label and not entity.pickup:
            self.game.stack.push(Sign(self.game, entity.label))
        else:
            self.resume()

    def _talk(self, node: str) -> None:
        self.town.player.position.route = []
        self.stage.progress.node, self.stage.progress.step = node, 0
        self.resume()

    def _offer_rest(self) -> None:
        """Only between quests, where stopping leaves nothing half done."""
        task = self._guide.task
        fresh = task is not None and task.step is task.quest.steps[0]
        if fresh and (advice := self.game.tutor.pacing.advice()):
            self.game.notify(advice)

    def _pause(self) -> None:
        self.game.save()
        extras = [
            Choice("Journal", "book", partial(routes.show_journal, self.game)),
            Choice("Map", "map", partial(routes.show_map, self.game)),
        ]
        if chapters_ahead(self.game):
            skip = Choice("Skip ahead", "next", lambda: self.game.stack.push(Chapters(self.game)))
            extras.append(skip)
        self.game.stack.push(Pause(self.game, "town", extras))
