"""Custom: where a file is handed over, and where those used before are listed."""

from functools import partial
from pathlib import PurePosixPath

from game.content.reading import ContentError
from game.content.uploads import Upload
from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.ui import TOUCH
from game.scenes.context import Game
from game.scenes.custom.intake import open_upload, refuse
from game.scenes.custom.shelf import Shelf
from game.scenes.lists.glyphs import want_glyphs
from game.scenes.loading import Loading
from game.scenes.makers.kit import show_kit
from game.scenes.overlay import Overlay
from game.view.fitting import shortened
from game.view.pager import draw_pager
from game.view.palette import FADED, INDIGO, INK, RUST
from game.view.sheet import draw_sheet

_EXAMPLES = "levels/examples"
_TAKES = (
    "A word list (spreadsheet, Anki, Quizlet), a dungeon PNG or a town SVG. Nothing is uploaded."
)
_ICONS = {".png": "gamepad", ".svg": "map"}
_ROW = TOUCH + 6


def show_custom(game: Game) -> None:
    fetch = partial(game.assets.fetch, _EXAMPLES)
    game.stack.push(Loading(game, fetch, lambda: game.stack.push(CustomMenu(game))))


class CustomMenu(Overlay):
    name = "custom"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._shelf, self._page = Shelf(game), 0
        self.ui.targets.focus = "Pick a file"
        self._examples = {file.name: file for file in sorted((game.root / _EXAMPLES).iterdir())}

    def resume(self) -> None:
        async def load() -> None:
            await self._shelf.load()
            want_glyphs(self.game, "".join(self._shelf.names))

        self.game.engine.spawn(load())

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self is not self.game.stack.top:
            return
        body = draw_sheet(self.ui, "Custom", 760, 680 if canvas.portrait else 340, self.close)
        if canvas.portrait:
            self._draw_tray(layout.take_top(body, min(290, body.height - 208), 12))
        else:
            self._draw_tray(layout.take_left(body, body.width / 2 - 10, 20))
        self._draw_shelf(body)

    def _draw_tray(self, box: Box) -> None:
        ui, page = self.ui, self.game.engine.host.page
        kit = partial(show_kit, self.game)
        ui.button(layout.take_bottom(box, TOUCH, 8), "Make your own level", kit, size=18)
        pick, paste = layout.grid(layout.take_bottom(box, 52, 10), 2, 1)
        ui.button(pick, "Pick a file", page.pick_file, style="primary", size=20)
        ui.button(paste, "Paste", page.paste, size=20)
        ui.panel(box, "well")
        icon = 52 if box.height > 180 else 0
        title = 36 if box.height > 134 else 0
        height = icon + title + ui.paragraph_height(_TAKES, box.width - 28, 17)
        inside = layout.centered(box, box.width - 28, height, 0)
        if icon:
            ui.icon("scroll", *layout.take_top(inside, icon).center, 46, INDIGO)
        if title:
            touch = self.game.input.last_used == "touch"  # A finger has nothing to drop.
            invitation = "Play your own file" if touch else "Drop a file here"
            ui.label(invitation, *layout.take_top(inside, title).center, 24)
        ui.paragraph(_TAKES, inside, 17, FADED, "center")

    def _draw_shelf(self, box: Box) -> None:
        ui, own = self.ui, self._shelf.names
        export = layout.take_bottom(box, TOUCH, 8)
        ui.button(export, "Export known words to Anki", self._export, size=18)
        names = list(dict.fromkeys([*own, *self._examples]))
        heading = layout.take_top(box, 28, 4)
        title = "Your files" if own else "Or try an example"
        ui.label(title, heading.left + 2, heading.centery, 20, RUST, "left")
        fit = int((box.height + 6) // _ROW)
        if len(names) > fit:
            fit = max(1, fit - 1)
            pages = -(-len(names) // fit)
            self._page %= pages
            draw_pager(ui, box, self._page, pages, partial(setattr, self, "_page"))
            names = names[self._page * fit :][:fit]
        for name in names:
            row, path = layout.take_top(box, TOUCH, 6), PurePosixPath(name)
            if name in own:
                forget = layout.take_right(row, TOUCH, 6)
                ui.icon_button(forget, f"Remove {name}", partial(self._shelf.remove, name), "close")
            face = ui.card(row, name, partial(self._open, name), "wood")
            ui.icon(_ICONS.get(path.suffix.lower(), "book"), face.left + 26, face.centery, 24, INK)
            text = shortened(ui.canvas, path.stem, 19, face.width - 64)
            ui.label(text, face.left + 48, face.centery - 1, 19, align="left")

    def _export(self) -> None:
        from game.scenes.lists.export import export_known_words

        export_known_words(self.game)

    def _open(self, name: str) -> None:
        try:
            if name in self._shelf.names:
                open_upload(self.game, self._shelf.take(name))
            else:
                open_upload(self.game, Upload(name, self._examples[name].read_bytes()))
        except ContentError as error:
            refuse(self.game, str(error))
