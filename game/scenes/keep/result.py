"""The card at the end of a generated floor: the score, the words missed, and a line to copy."""

from collections.abc import Callable
from functools import partial

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.cutout import draw_figure
from game.engine.ui import TOUCH
from game.japanese.words import Word
from game.scenes import routes
from game.scenes.context import Game
from game.scenes.custom.clipboard import copy_text
from game.scenes.overlay import Overlay
from game.scenes.talk.lookup import Lookup
from game.story.daily import Tally, result_line, score
from game.story.progress import HERO
from game.view.fitting import draw_fitted
from game.view.journal.cards import draw_word_card
from game.view.marks import draw_marks
from game.view.palette import FADED, PINE, RUST
from game.view.sheet import draw_sheet
from game.view.title import draw_backdrop

_CARD = 96


class ResultCard(Overlay):
    """`onward` is the label and action of the way on."""

    name = "result"
    overlay = False

    def __init__(
        self, game: Game, title: str, tally: Tally, onward: tuple[str, Callable[[], object]]
    ) -> None:
        super().__init__(game)
        self._title, self._tally, self._onward = title, tally, onward
        game.music("title")

    def close(self) -> None:
        routes.show_title(self.game)

    def draw(self, canvas: Canvas, blend: float) -> None:
        draw_backdrop(canvas, self.age)
        if self is not self.game.stack.top:
            return
        ui, missed = self.ui, list(self._tally.missed.values())
        rows = max(1, -(-len(missed) // 3))
        height = 260 + rows * (_CARD + 8) if canvas.portrait else 296
        body = draw_sheet(ui, "Floor clear", 800, height, self.close)
        copy, onward = layout.grid(layout.take_bottom(body, TOUCH, 10), 2, 1)
        line = result_line(self._title, self._tally.marks)
        ui.button(
            copy, "Copy result", partial(copy_text, self.game, line), style="primary", size=20
        )
        ui.button(onward, *self._onward, size=20)
        if canvas.portrait:
            self._draw_score(layout.take_top(body, 166, 8))
        else:
            self._draw_score(layout.take_left(body, body.width * 0.42, 20))
        self._draw_missed(body, missed)

    def _draw_score(self, box: Box) -> None:
        ui, marks = self.ui, self._tally.marks
        box = layout.centered(box, box.width, 166, 0)
        draw_marks(ui, layout.take_bottom(box, 30, 6), marks)
        hero = self.game.profile.story.variables.get(HERO)
        hero = hero if ui.canvas.art.exists(f"keep/hero-{hero}") else "warrior"
        draw_fitted(ui, self._title, layout.take_top(box, 30), 20)
        figure = layout.take_left(box, 96)
        draw_figure(
            ui.canvas,
            f"keep/hero-{hero}",
            figure.centerx,
            figure.centery + 16,
            0.95,
            "cheer",
            self.age,
        )
        ui.label("at the first try", *layout.take_bottom(box, 34).center, 17, FADED)
        ui.label(score(marks), *box.center, 52, RUST)

    def _draw_missed(self, box: Box, missed: list[Word]) -> None:
        ui = self.ui
        if not missed:
            ui.icon("trophy", box.centerx, box.centery - 22, 56, PINE)
            ui.label("Not one word missed.", box.centerx, box.centery + 30, 20, PINE)
            return
        ui.label("These will come back soon", *layout.take_top(box, 26, 4).center, 18, FADED)
        columns = min(len(missed), 3 if ui.canvas.portrait or len(missed) < 7 else 5)
        rows = -(-len(missed) // columns)
        area = layout.centered(box, columns * 150, rows * (_CARD + 8), 0)
        for word, cell in zip(missed, layout.grid(area, columns, rows, 6), strict=False):
            draw_word_card(ui, cell, word, partial(self._look_up, word))

    def _look_up(self, word: Word) -> None:
        self.game.stack.push(Lookup(self.game, word))
