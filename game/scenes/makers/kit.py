"""The files that a maker starts from, to download."""

from functools import partial
from pathlib import PurePosixPath

from game.engine import layout
from game.engine.canvas import Canvas
from game.scenes.context import Game
from game.scenes.loading import Loading
from game.scenes.overlay import Overlay
from game.view.palette import FADED, INDIGO
from game.view.sheet import draw_sheet

_FILES = (
    ("levels/examples/Starter dungeon.png", "gamepad", "Paint over it: one pixel is one tile."),
    ("levels/kit/Dungeon palette.gpl", "pencil", "Its colours, for GIMP and Aseprite."),
    ("levels/examples/Template town.svg", "map", "The grid and layers, for Inkscape."),
)
_ABOUT = "Download a file, change it, and drop it on the game."


def show_kit(game: Game) -> None:
    fetch = partial(game.assets.fetch, *{path.rpartition("/")[0] for path, _, _ in _FILES})
    game.stack.push(Loading(game, fetch, lambda: game.stack.push(Kit(game))))


class Kit(Overlay):
    name = "kit"

    def draw(self, canvas: Canvas, blend: float) -> None:
        ui = self.ui
        body = draw_sheet(ui, "Make your own", 440, 290 if canvas.portrait else 264, self.close)
        ui.paragraph(_ABOUT, body, 17)
        layout.take_top(body, 8)
        for box, (path, icon, use) in zip(layout.grid(body, 1, 3, 8), _FILES, strict=True):
            name = PurePosixPath(path).name
            face = ui.card(box, name, partial(self._offer, path))
            ui.icon(icon, face.left + 26, face.centery, 28, INDIGO)
            ui.label(name, face.left + 50, face.centery - 13, 20, align="left")
            ui.label(use, face.left + 50, face.centery + 12, 16, FADED, "left")

    def _offer(self, path: str) -> None:
        file = self.game.root / path
        self.game.notify(self.game.engine.host.page.offer_file(file.name, file.read_bytes()))
