"""A town and its picture, kept in step with the story. Play and dialogs both act on it."""

from game.engine.tween import STEP, mix
from game.japanese.sentence import Sentence
from game.scenes.context import Game
from game.story.conditions import holds
from game.story.dialog import Act, Say
from game.story.roles import dress
from game.story.speech import speaking_seconds
from game.town.entities import PLAYER, Entity, Gesture
from game.town.plan import Plan
from game.town.town import Town
from game.view.town.effects import Effects
from game.view.town.labels import Labels
from game.view.town.scenery import Scenery

_TALK = "talk"
_CHEST = 55  # How far above the feet the camera and effects aim.
_BESIDE = 200
_SHOT_WIDTH = 0.62  # Two people share a shot if they fit in this much of it.


class Stage:
    def __init__(self, game: Game, plan: Plan) -> None:
        self.progress = game.profile.story
        self.name = self.progress.town
        self.script = game.library.script(self.name)
        self._cast = game.library.cast
        for role in self.script.things.values():
            picture = self.progress.variables.get(role.becomes)
            if isinstance(picture, str) and not game.engine.art.exists(f"words/{picture}"):
                self.progress.variables[role.becomes] = 0  # A later release has dropped it.
        self.town = Town(plan, self.progress.position)
        labels = Labels(game.library.lexicon, game.aid)
        self.scenery = Scenery(self.town, labels, Effects(self._is_dull()))
        self.subject = ""  # Who or what shares the shot with the player.
        self.covered = 0.0  # How much of the screen's height a panel hides, in canvas units.
        self.hinted = False  # Whether the player was shown the way since the last dialog.
        self.went_wrong = False  # Whether they last went somewhere other than where they were told.
        self.blend = 1.0  # A dialog animates the stage while the world is paused.
        self._topic: Entity | None = None  # The labelled thing that the dialog began at.
        self._speaker: Entity | None = None
        self._speech_ends = 0.0
        self.dress()

    def dress(self) -> None:
        dress(self.town, self.name, self.script, self.progress.variables)
        self.scenery.labels.refresh()
        dullness = self.scenery.effects.dullness
        if dullness.goal != self._is_dull():
            dullness.to(float(self._is_dull()), 1.2)

    def follow(self) -> None:
        """One step of the camera and the effects."""
        camera = self.scenery.camera
        x, y = self.town.player.position.point
        if other := self.town.locate(self.subject):
            free = camera.height - self.covered / camera.zoom
            apart = max(abs(other[0] - x) / (camera.width or 1), abs(other[1] - y) / (free or 1))
            x, y = other if apart > _SHOT_WIDTH else ((x + other[0]) / 2, (y + other[1]) / 2)
        # The view may pass the town's edge by as much as a panel hides.
        camera.overscan = 0, mix(camera.overscan[1], self.covered / camera.zoom, 0.08)
        lift = self.covered / 2 / camera.zoom - _CHEST
        camera.follow(x, y + lift - (25 if self.subject else 0), 0.06 if self.subject else 0.1)
        self.scenery.effects.step()
        if self.scenery.now > self._speech_ends:
            self.hush()
        self.progress.position = self.town.player.position.point

    def direct(self, act: Act) -> list[Entity]:
        """Start a stage direction, and return who is in it."""
        actors = [e for name in act.act.split() if (e := self.town.entities.get(name))]
        for index, actor in enumerate(actors):
            if act.walk and (goal := self.town.locate(act.walk)):
                other = self.town.entities.get(act.walk)
                if other and other.figure:
                    goal = self.town.beside(other, actor.position.point)
                self.town.send(actor, (goal[0] + index * 44, goal[1] + index * 14))
            if act.face:
                self.turn(actor, act.face)
            if act.pose:
                actor.position.away = False
                actor.gesture = Gesture(act.pose, self.town.clock)
            if act.think:
                actor.thought = Gesture(act.think, self.town.clock)
        return actors

    def speak(self, say: Say, sentence: Sentence) -> None:
        """Have the speaker act a line, if they are here."""
        self.scenery.labels.hear(sentence.text, self.scenery.now)
        speaker = self.town.entities.get(say.who)
        if speaker is None or speaker.figure is None:
            return
        if speaker is not self.town.player:
            self.subject = speaker.id
        speaker.position.away = False
        if say.pose or (speaker.figure.pose == "idle" and not speaker.position.route):
            speaker.gesture = Gesture(say.pose or _TALK, self.town.clock)
        self._speaker, self._speech_ends = speaker, self.scenery.now + speaking_seconds(sentence)

    def hush(self) -> None:
        speaker, self._speaker = self._speaker, None
        if speaker and speaker.gesture and speaker.gesture.name == _TALK:
            speaker.gesture = None

    def end_scene(self) -> None:
        self.subject, self.covered, self.hinted, self._topic = "", 0.0, False, None
        self.dress()
        self.town.end_scene()

    def greet(self, entity: Entity) -> None:
        """Set the shot for a dialog with an entity."""
        self._topic = entity if entity.label else None
        if entity.figure:
            self.subject = entity.id
            self.turn(self.town.player, entity.id)
            if entity.id in self._cast and entity.figure.pose == "idle":
                entity.position.route = []
                self.turn(entity, PLAYER)

    def show_topic(self) -> None:
        """A question may be about a label, which a far speaker would pull out of the shot."""
        if self._topic and self.town.player.position.distance(self._topic.position.point) < _BESIDE:
            self.subject = self._topic.id

    def turn(self, actor: Entity, towards: str) -> None:
        if (point := self.town.locate(towards)) and point[0] != actor.position.x:
            actor.position.face(point[0] - actor.position.x, 0)

    def play_effect(self, name: str, at: str) -> float:
        """Returns the seconds to wait."""
        x, y = self.town.locate(at) or self.town.player.position.point
        if name == "shake":
            self.scenery.camera.shake(9)
            return 10 * STEP
        return self.scenery.effects.play(name, x, y - _CHEST / 2)

    def _is_dull(self) -> bool:
        return bool(self.script.dull) and holds(self.script.dull, self.progress.variables)
