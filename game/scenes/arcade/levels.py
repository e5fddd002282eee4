"""Every level, with its best score and time."""

from collections.abc import Callable
from functools import partial

from game.content.arcade import Stage
from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.scenes.arcade.session import Session
from game.scenes.overlay import Overlay
from game.view.dungeon.numbers import clock
from game.view.pager import draw_pager
from game.view.palette import FADED, GOLD, PINE
from game.view.sheet import draw_sheet

_CELL = 260, 70


class LevelSelect(Overlay):
    name = "menu"

    def __init__(self, session: Session, start: Callable[[Stage], object]) -> None:
        super().__init__(session.game)
        self._session, self._start = session, start
        self._table = session.table_for(len(session.party.heroes))
        self._page = 0

    def draw(self, canvas: Canvas, blend: float) -> None:
        stages, title = self._session.stages, f"Levels: {self._table.capitalize()}"
        body = draw_sheet(self.ui, title, 940, 700 if canvas.portrait else 480, self.close)
        columns = max(1, int(body.width // _CELL[0]))
        rows = int(body.height // _CELL[1])
        if columns * rows < len(stages):
            rows = max(1, int((body.height - 56) // _CELL[1]))
        pages = -(-len(stages) // (columns * rows))
        self._page = min(self._page, pages - 1)
        if pages > 1:
            draw_pager(self.ui, body, self._page, pages, self._turn_to)
        shown = stages[self._page * columns * rows :]
        for cell, stage in zip(layout.grid(body, columns, rows, 8), shown, strict=False):
            self._draw_stage(self.ui.card(cell, stage.name, partial(self._start, stage)), stage)

    def _draw_stage(self, face: Box, stage: Stage) -> None:
        ui, session = self.ui, self._session
        best = session.save.bests.get(self._table, {}).get(stage.id)
        x, y = face.left + 14, face.centery
        ui.label(stage.name, x, y - 12, 20, align="left")
        ui.label(session.title_of(stage), x, y + 13, 16, FADED, "left")
        if best:
            ui.icon("star", face.right - 22, y - 12, 22, GOLD)
            ui.label(
                f"{best.score:,} in {clock(best.ticks)}", face.right - 12, y + 13, 16, PINE, "right"
            )

    def _turn_to(self, page: int) -> None:
        self._page = page
