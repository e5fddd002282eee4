"""The neighbour, if any, who has an errand for the player."""

import math

from game.engine import layout
from game.engine.ui import Ui
from game.scenes.context import Game
from game.scenes.journal.errand import Errand
from game.scenes.journal.reviewing import next_errand
from game.scenes.town.stage import Stage
from game.story.errands import LENGTH, asked_today, free_to_ask
from game.story.reviews import Review
from game.town.entities import Entity
from game.view.keycap import draw_key
from game.view.palette import GOLD

_LOOK_EVERY = 600  # Steps.


class Caller:
    """Their bubble leads straight to the errand. Talking to them has their own dialog first."""

    def __init__(self, game: Game, stage: Stage) -> None:
        self._game, self._stage = game, stage
        self.person: Entity | None = None
        self.spoken_to: Entity | None = None
        self._answering = False
        self._reviews: list[Review] = []

    def resume(self) -> None:
        """The town is free of dialogs again."""
        spoken_to, self.spoken_to, before = self.spoken_to, None, self.person
        self._refresh()
        if spoken_to and spoken_to is before and spoken_to is self.person:
            self._begin(spoken_to)

    def update(self) -> None:
        town = self._stage.town
        if town.player.position.route and town.errand is not self.person:
            self._answering = False
        if self.person is None and town.tick % _LOOK_EVERY == 0:
            self._refresh()

    def answer(self) -> None:
        if self.person:
            self._answering = True
            self._stage.town.approach(self.person)

    def takes(self, met: Entity) -> bool:
        """Begin the errand, if that is what the player came over for."""
        answering, self._answering = self._answering and met is self.person, False
        if answering:
            self._begin(met)
        return answering

    def _refresh(self) -> None:
        game, variables = self._game, self._stage.progress.variables
        everyone = self._stage.town.entities.values()
        people = free_to_ask(everyone, game.library.cast, game.tasks)
        self._reviews = next_errand(game) if people else []
        if not self._reviews:
            self.person = None
        elif self.person not in people:
            # They take turns, among those near enough to be noticed.
            people.sort(key=lambda p: self._stage.town.player.position.distance(p.position.point))
            self.person = people[asked_today(variables, game.now()) // LENGTH % min(3, len(people))]

    def _begin(self, person: Entity) -> None:
        self._stage.greet(person)
        self._game.stack.push(Errand(self._game, self._stage, person, self._reviews))

    def draw(self, ui: Ui) -> None:
        if self.person is None:
            return
        scenery = self._stage.scenery
        figure = scenery.box_of(ui.canvas, self.person)
        if not ui.canvas.box.colliderect(figure):
            return
        x, y = figure.centerx, figure.top - (58 if self.person.label else 4)
        y += 4 * math.sin(scenery.now * 5)
        ui.canvas.picture("ui/bubble", x, y, 1.25, color=GOLD)
        ui.canvas.fit("words/coin", layout.square(x, y - 35, 34))
        if key := ui.prompt("R", "LB"):
            draw_key(ui, key, x + 44, y - 35)
        ui.target(layout.square(x, y - 32, 60), "Errand", self.answer, focusable=False)
