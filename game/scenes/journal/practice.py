"""A short round of questions, for a player who asks for one."""

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.input import InputEvent
from game.engine.ui import TOUCH
from game.japanese.voice import word_clip_name
from game.scenes.context import Game
from game.scenes.journal.reviewing import put, reviewer
from game.scenes.overlay import Overlay
from game.scenes.talk.question import Question
from game.story.answers import Correction, Outcome
from game.story.reviews import Review
from game.view.correction import draw_correction
from game.view.journal.book import draw_cat
from game.view.palette import GOLD, PINE, RUST, STONE
from game.view.sheet import draw_sheet, sheet_room
from game.view.tall import Tall

LENGTH = 8
_WIDTH = 720
_YEAR = 365 * 24 * 3600


def practice_round(game: Game) -> list[Review]:
    """What is due, and after that what will be due soonest."""
    return reviewer(game).round(game.profile.memory.due(game.now(), ahead=_YEAR), LENGTH)


class Practice(Overlay):
    """A missed question is asked once more at the end, ungraded."""

    name = "practice"
    closes_on = ("menu",)

    def __init__(self, game: Game, reviews: list[Review]) -> None:
        super().__init__(game)
        self._queue, self._total = list(reviews), len(reviews)
        self._marks: list[bool] = []
        self._correction: Correction | None = None
        self.panel: Question | None = None
        self._go_on()

    def handle(self, event: InputEvent) -> None:
        if not (self.panel and self.panel.handle(event)):
            super().handle(event)

    def update(self) -> None:
        if self.panel:
            self.panel.update()

    def draw(self, canvas: Canvas, blend: float) -> None:
        ui, panel = self.ui, self.panel
        width = _WIDTH if panel else 420
        height = panel.height(sheet_room(canvas, width, 0).width) if panel else 230
        if panel and panel.raised:
            height = sheet_room(canvas, width, canvas.height).height
        body = draw_sheet(ui, "Practice", width, height, self.close, self._tall if panel else None)
        self._draw_marks(body)
        if panel:
            panel.draw(body)
            self._tall.finish(ui)
            return
        button = layout.centered(layout.take_bottom(body, TOUCH, 8), 180, TOUCH, 0)
        if self._correction:
            draw_correction(ui, self._correction, body.top + 4)
            ui.button(button, "Next", self._go_on, style="primary")
        else:
            score = f"{sum(self._marks)} of {self._total} at the first try"
            ui.label(score, *layout.take_bottom(body, 40).center, 22)
            draw_cat(canvas, body, self.age)
            ui.button(button, "OK", self.close, style="primary")

    def _draw_marks(self, body: Box) -> None:
        pitch = min(26, (body.width - 170) / self._total)
        for index in range(self._total):
            x, y = body.right - TOUCH - pitch * (self._total - index), body.top - 34
            if index < len(self._marks):
                icon, color = ("check", PINE) if self._marks[index] else ("cross", RUST)
                self.ui.icon(icon, x, y, 18, color)
            else:
                self.ui.icon("star", x, y, 18, GOLD if index == len(self._marks) else STONE)

    def _go_on(self) -> None:
        self._correction = self.panel = None
        self._tall = Tall()
        if self._queue:
            first_try = len(self._marks) < self._total
            self.panel = put(self.game, self.ui, self._queue[0], self._answered, first_try)
        else:
            self.game.sound("fanfare")

    def _answered(self, outcome: Outcome) -> None:
        review = self._queue.pop(0)
        if len(self._marks) < self._total:
            self._marks.append(outcome.right)
            if not outcome.right:
                self._queue.append(review)
        if outcome.right:
            self._go_on()
            return
        self.panel, self._correction = None, outcome.correction
        if review.word:
            self.game.audio.speak(word_clip_name(review.word))
