"""A dialog: lines, questions and stage directions, over the paused town."""

import math

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.input import InputEvent, Point, Press
from game.engine.targets import CONFIRM
from game.engine.tween import STEP, clamp, settle
from game.engine.ui import TOUCH
from game.scenes import routes
from game.scenes.context import Game, GameScene
from game.scenes.pause import Pause
from game.scenes.talk.director import Beat, Director
from game.scenes.talk.line import LinePanel
from game.scenes.talk.panel import Panel
from game.scenes.talk.question import Question
from game.scenes.town.stage import Stage
from game.view.correction import draw_correction
from game.view.menu_button import draw_menu_button
from game.view.paw import PATIENCE, draw_paw
from game.view.tall import Tall

_WIDTH, _LOW = 760, 480
_PAD, _EDGE = 16, 8
_HURRY = 4  # Steps of staging for each one, once the player has asked to get on.


class Dialog(GameScene):
    name = "dialog"
    overlay = True
    lingers = 15.0

    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(game)
        self._stage = stage
        self.director = Director(game, self.ui, stage)
        self._beat = Beat(advances=False)
        self._idle = 0.0
        self._tall = Tall()
        self._hurrying = False
        self._opened: float | None = None  # When the paper slid in.

    @property
    def panel(self) -> Panel | None:
        return self._beat.panel

    def handle(self, event: InputEvent) -> None:
        if self.panel and self.panel.handle(event):
            return
        match event:
            case Press("menu"):
                self._pause()
            case Press("help"):
                routes.show_help(self.game, "town")
            case Press(action) if action in CONFIRM:
                self._go_on()
            case Point("down"):
                self._go_on()

    def update(self) -> None:
        self._idle += STEP
        for _ in range(_HURRY if self._hurrying else 1):
            self._stage.town.animate()
            self._stage.follow()
            self._beat.seconds -= STEP
        if self.panel:
            self.panel.update()
        if self._beat.is_over:
            self._next_beat()
        self.rests = math.isinf(self._beat.seconds)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._stage.blend, beat = blend, self._beat
        if beat.panel:
            self._draw_paper(canvas)
        elif beat.touch and (thing := self._stage.town.entities.get(beat.touch)):
            box = self._stage.scenery.box_of(canvas, thing).clip(canvas.box)
            self.ui.target(box, beat.touch.capitalize(), self._go_on, focusable=False)
            x, y = self._stage.scenery.camera.to_screen(*self._stage.town.player.position.point)
            draw_paw(canvas, x, y - 50, self._idle)
        if self.director.correction:
            draw_correction(self.ui, self.director.correction)

    def _draw_paper(self, canvas: Canvas) -> None:
        ui, panel = self.ui, self.panel
        if panel is None:
            return
        asking, line = isinstance(panel, Question), isinstance(panel, LinePanel)
        width = min(_WIDTH, canvas.width - 2 * (_PAD + _EDGE))
        if isinstance(panel, LinePanel):
            panel.corner = TOUCH + 6
        # The button of a card goes under it, or beside it where the screen is low.
        card = not (asking or line)
        beside = TOUCH + 8 if card and canvas.height < _LOW else 0
        height = max(TOUCH, panel.height(width - beside)) + (
            TOUCH + 8 if card and not beside else 0
        )
        slide = 1 - settle(clamp((self.age - (self._opened or 0)) * 6))
        body = Box((canvas.width - width) / 2, canvas.height - height - _PAD - _EDGE, width, height)
        body.top = _PAD + _EDGE if panel.raised else body.top
        body.top += self._tall.place(ui, body.inflate(2 * _PAD, 2 * _PAD)) + 40 * slide
        self._stage.covered = min(height + 2 * _PAD, canvas.height * 0.6)
        ui.panel(paper := body.inflate(2 * _PAD, 2 * _PAD))
        if not asking:
            corner = layout.take_bottom(body.copy() if line or beside else body, TOUCH, 8)
            body.width -= beside
            ui.icon_button(layout.take_right(corner, TOUCH), "Next", self._go_on, "next", "primary")
        panel.draw(body)
        self._tall.finish(ui)
        self._draw_hint(canvas)
        if not self.director.correction:
            draw_menu_button(ui, self._pause, clear_of=paper)

    def _pause(self) -> None:
        self.game.stack.push(Pause(self.game, "town"))

    def _draw_hint(self, canvas: Canvas) -> None:
        """Where there is only one thing to do, the paw shows it."""
        panel = self.panel
        obvious = not isinstance(panel, Question) or panel.ask.wanted is None
        if (
            obvious
            and self._idle > PATIENCE
            and self.director.is_new_player
            and self.ui.targets.all
        ):
            draw_paw(canvas, *self.ui.targets.all[0].box.center, self._idle - PATIENCE)

    def _go_on(self) -> None:
        if isinstance(self.panel, Question):
            return
        if self.panel or self._beat.touch:
            self._beat.ended = True
        else:
            self._hurrying = True

    def _next_beat(self) -> None:
        self.ui.targets.all, self.ui.targets.focus = [], "Next"
        beat = self.director.next_beat(self._beat)
        if beat is None:
            self.game.stack.pop()
            return
        self.put(beat)

    def put(self, beat: Beat) -> None:
        if beat.panel:
            self._hurrying = False
        self._opened = (self._opened or self.age) if beat.panel else None
        self._beat, self._idle, self._tall = beat, 0.0, Tall()
