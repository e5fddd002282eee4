"""What each colour of a dungeon picture places, for paint programs that load no palette."""

from functools import partial

from game.content.looks import Looks
from game.content.paints import Paint, paints
from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.ui import TOUCH
from game.scenes.context import Game
from game.scenes.custom.clipboard import copy_text
from game.scenes.loading import Loading
from game.scenes.overlay import Overlay
from game.view.fitting import draw_fitted
from game.view.pager import draw_pager
from game.view.palette import FADED, INK
from game.view.sheet import draw_sheet

_ABOUT = "Colours must be exact. Press one to copy its code for your paint program."
_ART = {"start": "hero-warrior", "exit": "exit", "door": "door-horizontal"}
_WIDTH, _HEIGHT, _GAP = 262, 54, 6


def show_colours(game: Game) -> None:
    fetch = partial(game.assets.fetch, "assets/art/keep")
    game.stack.push(Loading(game, fetch, lambda: game.stack.push(Colours(game))))


class Colours(Overlay):
    name = "colours"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._paints, self._looks, self._page = paints(), Looks(game.root), 0

    def draw(self, canvas: Canvas, blend: float) -> None:
        size = (520, 720) if canvas.portrait else (1080, 5 * (_HEIGHT + _GAP) + TOUCH + 40)
        body = draw_sheet(self.ui, "Colours", *size, self.close)
        self.ui.paragraph(_ABOUT, body, 17)
        layout.take_top(body, _GAP)
        columns = max(1, int(body.width // _WIDTH))
        rows = max(1, int((body.height - TOUCH) // (_HEIGHT + _GAP)))
        pages = -(-len(self._paints) // (columns * rows))
        self._page %= pages
        draw_pager(self.ui, body, self._page, pages, partial(setattr, self, "_page"))
        shown = self._paints[self._page * columns * rows :]
        for paint, box in zip(shown, layout.grid(body, columns, rows, _GAP), strict=False):
            self._draw_paint(paint, box)

    def _draw_paint(self, paint: Paint, box: Box) -> None:
        ui, code = self.ui, f"{paint.colour:06X}"
        card = ui.card(box, paint.name, partial(copy_text, self.game, code))
        face = layout.centered(card.move(0, -2), card.width - 20, 38, 0)
        swatch = layout.take_left(face, 38, 8)
        red, green, blue = paint.colour.to_bytes(3)
        ui.canvas.fill(swatch, INK)
        ui.canvas.fill(layout.inset(swatch, 1), (red, green, blue))
        if art := self._art(paint):
            ui.canvas.fit(f"keep/{art}", layout.take_right(face, 38))
        name, number = layout.grid(face, 1, 2, 0)
        draw_fitted(ui, paint.name, name, 17, align="left")
        draw_fitted(ui, code, number, 16, FADED, "left")

    def _art(self, paint: Paint) -> str:
        family, kind, _ = paint.piece
        if family == "generator":
            return f"generator-{self._looks.monsters[kind].generator}-0"
        if kind:
            return f"{family}-{kind}"
        return family if family == "teleporter" else _ART.get(family, "")
