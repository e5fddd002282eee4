"""A link that carries a whole file, with its QR code if it is short enough for one."""

from functools import partial

import pygame

from game.content.uploads import Upload, link_to
from game.engine import layout
from game.engine.atlas import Sprite
from game.engine.canvas import Box, Canvas
from game.engine.svg import Raster
from game.scenes.context import Game
from game.scenes.custom.clipboard import copy_text
from game.scenes.loading import Loading
from game.scenes.overlay import Overlay
from game.view.fitting import shortened
from game.view.palette import FADED
from game.view.sheet import draw_sheet

_LONGEST_LINK = 500_000
_LONGEST_CODE = 1_700  # Characters. A denser code is more than a phone reads off a screen.
_ABOUT = "{} to play at once. It all travels inside the link: nothing is uploaded."
_NO_CODE = _ABOUT.format("This is too long for a QR code. Open the link")


def share(game: Game, upload: Upload) -> None:
    address = game.engine.host.page.address
    link = link_to(address, upload)
    if not address:
        game.notify("A link needs the game's web address. Open this file in the browser version.")
    elif len(link) > _LONGEST_LINK:
        game.notify("This is too large for a link. Share the file itself.")
    else:
        fetch = partial(game.assets.fetch, "libraries/segno")
        game.stack.push(Loading(game, fetch, lambda: game.stack.push(Share(game, upload, link))))


def qr_picture(link: str) -> pygame.Surface:
    """One pixel a module, with the quiet zone."""
    import segno

    # Any mask is valid, and trying all eight takes seconds in a browser.
    rows = list(segno.make_qr(link, error="l", mask=2).matrix_iter(border=4))
    pixels = b"".join(b"\0\0\0\xff" if dark else b"\xff" * 4 for row in rows for dark in row)
    return pygame.image.frombytes(pixels, (len(rows), len(rows)), "RGBA")


class Share(Overlay):
    name = "share"

    def __init__(self, game: Game, upload: Upload, link: str) -> None:
        super().__init__(game)
        self._title, self._link = upload.title, link
        self._code = qr_picture(link) if len(link) <= _LONGEST_CODE else None

    def draw(self, canvas: Canvas, blend: float) -> None:
        ui = self.ui
        size = (460, 230) if self._code is None else (460, 540) if canvas.portrait else (880, 540)
        body = draw_sheet(ui, self._title, *size, self.close)
        if self._code and canvas.portrait:
            self._draw_code(self._code, layout.take_top(body, body.height - 200, 10))
        elif self._code:
            self._draw_code(
                self._code, layout.take_left(body, min(body.height, body.width * 0.62), 20)
            )
        text = _ABOUT.format("Scan the code or open the link") if self._code else _NO_CODE
        body = layout.centered(body, body.width, ui.paragraph_height(text, body.width, 17) + 108, 0)
        copy = partial(copy_text, self.game, self._link)
        ui.button(layout.take_bottom(body, 52, 8), "Copy link", copy, style="primary")
        field = layout.take_bottom(body, 38, 8)
        ui.panel(field, "well")
        ui.label(
            shortened(canvas, self._link[:200], 16, field.width - 20), *field.center, 16, FADED
        )
        ui.paragraph(text, body, 17)

    def _draw_code(self, code: pygame.Surface, box: Box) -> None:
        canvas = self.ui.canvas
        zoom = max(1, int(min(box.size) * canvas.density / code.width))  # Whole pixels stay sharp.

        def make() -> Sprite:
            large = pygame.transform.scale_by(code, zoom)
            return canvas.atlas.add(Raster(large, -large.width // 2, -large.height // 2))

        self.ui.text.append("QR code")
        canvas.stamp(canvas.cached((self._link, zoom), make), *box.center)
