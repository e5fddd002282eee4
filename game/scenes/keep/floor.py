"""A floor of the keep in play."""

from functools import partial
from typing import Any

from game.dungeon.events import Event
from game.engine.canvas import Box, Canvas
from game.engine.tween import STEP, clamp
from game.engine.ui import TOUCH
from game.japanese.voice import word_clip_name
from game.scenes.dungeon.scene import DungeonScene
from game.scenes.dungeon.touch import FIRE_BUTTON, POTION_BUTTON, Button
from game.scenes.keep.cards import Cards
from game.scenes.keep.coach import Coach
from game.scenes.keep.overlays import Casting, Glossary
from game.scenes.keep.powers import draw_powers
from game.scenes.keep.visit import Visit
from game.scenes.pause import Choice
from game.story.keep.hordes import kinds_ahead
from game.story.keep.player import goal_of
from game.story.keep.reports import Burst, Graded, Noise, Report, RoomEntered, Spoken
from game.story.keep.walker import next_stop
from game.view.dungeon.lens import Lens
from game.view.keep import staging
from game.view.keep.pointers import draw_way
from game.view.keep.props import Props
from game.view.keep.status import draw_boss_health, draw_status
from game.view.palette import NIGHT, PAPER

_CHOOSE_BUTTON = Button("use", "Choose", "check")
_MOURNING = 2.2  # Seconds from a fall to the next attempt.
_TITLE = 2.5


class FloorScene(DungeonScene):
    tiles_across = 12.0
    lingers = 120.0

    def __init__(self, visit: Visit) -> None:
        self.visit, self.floor = visit, visit.attempt()
        plan = visit.keep.floor
        super().__init__(visit.game, self.floor.dungeon, plan.theme, plan.music)
        self.folders += plan.folders
        self.stage = self.floor.stage
        self.view.coming += kinds_ahead(self.stage)
        self._cards = Cards(self.game, self.ui, self.stage)
        self._props = Props(self.stage, self.ui, self._cards.as_test)
        self._coach = Coach(self.floor, self.ui)
        self._lens: Lens | None = None
        self._fallen_for = 0.0

    def update(self) -> None:
        if self.run.state == "lost":
            self._mourn()
        elif self.floor.won:
            self.visit.win()
            return
        else:
            self._advance()
        self.pace = self.floor.pace
        self.rests = not (self.dungeon.monsters or self.floor.errand)
        super().update()

    def commands(self) -> list[int]:
        return self.floor.steer(super().commands())

    def after_tick(self, events: list[Event]) -> None:
        self.floor.hear(events)

    def on_action(self, action: str) -> None:
        if action == "spell" and (powers := self.visit.powers):
            self.floor.invoke(self.floor.handiest(powers))
        elif action == "journal" or (action == "translate" and not self.stage.line):
            self._look_up()
        else:
            self._cards.act(action)

    def pause_choices(self) -> list[Choice]:
        return [] if self.visit.practice else [Choice("Back to town", "map", self.visit.leave)]

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        self._lens = None  # It holds the canvas, which must go if the graphics are lost.

    def draw_under(self, lens: Lens) -> None:
        near = self.floor.near
        self._props.draw_under(lens, near.prop if near else None)
        if self.stage.goal:
            draw_way(lens, self.stage.here, self.stage.goal)

    def draw_over(self, lens: Lens) -> None:
        self._lens = lens
        self._props.draw_over(lens)

    def draw_hud(self, canvas: Canvas) -> None:
        below = draw_status(self.ui, self.stage, self.looks)
        draw_boss_health(self.ui, self.stage, self.looks)
        framing = self.view.framing
        framing.covered_left, framing.covered = self._cards.draw(canvas, below)
        for choice in self.stage.choices:
            box = self._props.boxes.get(choice.prop)
            if box and self._can_be_tapped(box, canvas):
                self.ui.target(box, choice.label, partial(self.floor.send, choice), False)
        if self.age < _TITLE and self.stage.room.number == 1:
            name, alpha = self.visit.keep.floor.name, clamp((_TITLE - self.age) * 2)
            canvas.text(
                name, canvas.width / 2, canvas.height / 4, 28, PAPER, outline=NIGHT, alpha=alpha
            )
        if self._fallen_for:
            canvas.fill(canvas.box, NIGHT, clamp(self._fallen_for / _MOURNING))
            self.ui.label("This room again…", *canvas.box.center, 26, PAPER, outline=NIGHT)

    def draw_controls(self, canvas: Canvas) -> None:
        thumbs = self.controls.thumbs
        thumbs.buttons = [FIRE_BUTTON, _CHOOSE_BUTTON if self.floor.near else POTION_BUTTON]
        thumbs.dimmed = set() if self.floor.near or self.stage.hero.potions else {"use"}
        super().draw_controls(canvas)
        if not (self.stage.boss and self.stage.choices):  # A boss's round needs the whole screen.
            asked = [choice.prop for choice in self.stage.choices]
            labelled = [
                box for prop, box in self._props.boxes.items() if prop.text or prop in asked
            ]
            draw_powers(self.ui, self.floor, self.visit.powers, self.controls_in_use, labelled)
        if self._cards.words_on_show():
            box = Box(canvas.width - 2 * TOUCH - 14, 8, TOUCH, TOUCH)
            self.ui.icon_button(box, "Look up", self._look_up, "search", "dark", focusable=False)
        if self._lens:
            self._coach.draw(self._lens, self.controls_in_use)

    def observe(self) -> dict[str, Any]:
        """`goal` is where to be, and `way` the next step there. Answers are targets, in order."""
        stage, puzzle = self.stage, self.stage.puzzle
        goal = goal_of(self.floor)
        return super().observe() | {
            "room": stage.room.number,
            "generators": len(self.dungeon.generators),
            "goal": list(goal),
            "way": list(next_stop(self.dungeon, stage.hero, goal)),
            "walking": self.floor.errand is not None,
            "puzzle": puzzle
            and {"right": puzzle.right, "wrong": puzzle.wrong[:1], "misses": puzzle.misses},
        }

    def _can_be_tapped(self, box: Box, canvas: Canvas) -> bool:
        """While the camera catches up, a choice may be off the screen or under the line."""
        x, y = box.center
        return canvas.box.collidepoint(x, y) and not self._cards.line_box.collidepoint(x, y)

    def _advance(self) -> None:
        line = self.stage.line
        for report in self.floor.advance():
            self._present(report)
        if self.stage.line and self.stage.line is not line:
            self.visit.hear(self.stage.line)
        self._cards.update()
        self._coach.watch(self.stage.hero.command)
        staging.dress(self.view, self.stage)
        if self.stage.question:
            self.explain(Casting(self.game, self.stage.question, self._reply, self.pause))

    def _present(self, report: Report) -> None:
        match report:
            case Graded():
                self.visit.grade(report)
            case RoomEntered(room):
                self.visit.reach(room)
            case Noise(sound):
                self.game.sound(sound, 0.7)
            case Spoken(word):
                self.game.audio.speak(word_clip_name(word))
            case Burst():
                staging.burst(self.view, report)

    def _reply(self, text: str, peeked: bool) -> None:
        self.stage.peeked |= peeked
        self.floor.reply(text)

    def _look_up(self) -> None:
        if words := self._cards.words_on_show():
            self.explain(Glossary(self.game, words, self._peek))

    def _peek(self) -> None:
        self.stage.peeked = self.stage.puzzle is not None

    def _mourn(self) -> None:
        self._fallen_for += STEP
        if self._fallen_for >= _MOURNING:
            self.visit.fall(self.floor)
            again = FloorScene(self.visit)
            again.controls.seats = self.controls.seats
            self.game.stack.reset(again)
