"""The journal's cover and pages."""

from typing import NamedTuple

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.cutout import draw_figure
from game.engine.skins import draw_skin
from game.engine.ui import TOUCH, Ui
from game.view.palette import FADED, INDIGO, INK, PAPER, WOOD

_LARGEST = 1160, 700
_CLOTH = (0x8E, 0x2F, 0x24)
_LEAF_EDGE = (0xDD, 0xCB, 0xA6)
_GUTTER = 64
_CAT_COMES = 0.15  # Seconds.


class Book(NamedTuple):
    tabs: Box
    cover: Box
    page: Box  # The room for writing.
    spread: bool  # Whether there is room for two facing pages.

    def facing(self) -> list[Box]:
        return layout.grid(self.page, 2, 1, _GUTTER)


def lay_out(canvas: Canvas) -> Book:
    spread = canvas.width >= 900 and canvas.height >= 600
    cover = layout.centered(canvas.box, *_LARGEST, 16) if spread else layout.inset(canvas.box, 4)
    tabs = layout.take_top(cover, TOUCH, 4).inflate(-40 if spread else -4, 0)
    page = cover.inflate(-96, -84) if spread else cover.inflate(-36, -36)
    return Book(tabs, cover, page.move(0, -2), spread)


def draw_book(canvas: Canvas, book: Book, folded: bool) -> None:
    """A page that is not `folded` runs across the whole spread."""
    canvas.fill(canvas.box, INK)
    if book.spread:
        _draw_cloth(canvas)
    draw_skin(canvas, "ui/skin-plain", book.cover, _CLOTH)
    paper = layout.inset(book.cover, 14 if book.spread else 6).move(0, -2)
    for depth, color in ((5, WOOD), (4, _LEAF_EDGE), (2, WOOD), (1, _LEAF_EDGE), (0, PAPER)):
        draw_skin(canvas, "ui/skin-plain", paper.move(0, depth), color)
    if not book.spread:
        return
    canvas.picture("ui/journal-branch", *paper.topright, alpha=0.9)
    canvas.picture("ui/journal-waves", *paper.bottomleft, alpha=0.9)
    if folded:
        for width in (44, 28, 16, 8, 2):
            canvas.fill(Box(paper.centerx - width / 2, paper.top, width, paper.height), WOOD, 0.08)
        for share in (0.14, 0.38, 0.62, 0.86):
            stitch = Box(0, 0, 3, 44).move_to(center=(paper.centerx, paper.top + paper.h * share))
            canvas.fill(stitch, _CLOTH)


def draw_cat(canvas: Canvas, box: Box, seconds: float) -> None:
    """The cat, which fades in on the bottom of a box once the page is open."""
    if seconds < _CAT_COMES:
        return
    scale = min(2.0, round(box.height / canvas.art.extent("people/cat").height * 0.85, 1))
    x, y, alpha = box.centerx, box.bottom - 8, min(1.0, (seconds - _CAT_COMES) * 6)
    draw_figure(canvas, "people/cat", x, y, scale, "idle", seconds, alpha=alpha)


def draw_blank_page(ui: Ui, box: Box, text: str, seconds: float) -> None:
    area = layout.centered(box, 340, 220, 0)
    draw_cat(ui.canvas, layout.take_top(area, area.height - 84, 8), seconds)
    ui.paragraph(text, area, 18, FADED, "center")


def _draw_cloth(canvas: Canvas) -> None:
    for x in range(0, int(canvas.width), 48):
        canvas.fill(Box(x, 0, 24, canvas.height), INDIGO, 0.2)
    for y in range(0, int(canvas.height), 48):
        canvas.fill(Box(0, y, canvas.width, 24), INDIGO, 0.2)
