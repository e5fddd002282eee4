"""The files that a maker starts from, to download."""

from functools import partial
from pathlib import PurePosixPath

from game.engine import layout
from game.engine.canvas import Canvas
from game.scenes.context import Game
from game.scenes.loading import Loading
from game.scenes.makers.colours import show_colours
from game.scenes.overlay import Overlay
from game.view.fitting import draw_fitted
from game.view.palette import FADED, INDIGO
from game.view.sheet import draw_sheet

_FILES = (
    ("levels/examples/Starter dungeon.png", "gamepad", "Paint on it: a pixel is a tile."),
    ("levels/kit/Dungeon palette.gpl", "pencil", "For GIMP and Aseprite."),
    ("levels/examples/Template town.svg", "map", "Draw on it in Inkscape."),
)
_ABOUT = "Download a file, change it, and drop it on the game."


def show_kit(game: Game) -> None:
    fetch = partial(game.assets.fetch, *{path.rpartition("/")[0] for path, _, _ in _FILES})
    game.stack.push(Loading(game, fetch, lambda: game.stack.push(Kit(game))))


class Kit(Overlay):
    name = "kit"

    def draw(self, canvas: Canvas, blend: float) -> None:
        ui = self.ui
        if self is not self.game.stack.top:
            return
        size = (440, 364) if canvas.portrait else (760, 190)
        body = draw_sheet(ui, "Make your own", *size, self.close)
        ui.paragraph(_ABOUT, body, 17)
        layout.take_top(body, 8)
        cards = [
            (PurePosixPath(path).name, icon, use, partial(self._offer, path))
            for path, icon, use in _FILES
        ]
        key = "Colours", "look", "What each one places.", partial(show_colours, self.game)
        cards.insert(1, key)
        boxes = layout.grid(body, *((1, 4) if canvas.portrait else (2, 2)), 8)
        for box, (name, icon, use, press) in zip(boxes, cards, strict=True):
            face = ui.card(box, name, press)
            ui.icon(icon, layout.take_left(face, 50).left + 26, box.centery, 28, INDIGO)
            top, bottom = layout.grid(layout.centered(face, face.width - 8, 50, 0), 1, 2, 0)
            draw_fitted(ui, name, top, 20, align="left")
            draw_fitted(ui, use, bottom, 16, FADED, "left")

    def _offer(self, path: str) -> None:
        file = self.game.root / path
        self.game.notify(self.game.engine.host.page.offer_file(file.name, file.read_bytes()))
