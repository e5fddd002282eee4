"""The paper sheet on which menus and help are laid out."""

from collections.abc import Callable

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.ui import TOUCH, Ui
from game.view.fitting import draw_fitted
from game.view.palette import NIGHT
from game.view.tall import Tall

HEADING = TOUCH + 4


def _margin(canvas: Canvas) -> float:
    return 12 if min(canvas.width, canvas.height) < 360 else 20


def sheet_room(canvas: Canvas, width: float, height: float) -> Box:
    """The room under a sheet's title: at most `width` by `height`."""
    margin = _margin(canvas)
    sheet = layout.centered(canvas.box, width + 2 * margin, height + HEADING + 2 * margin, 8)
    room = layout.inset(sheet, margin)
    layout.take_top(room, HEADING)
    return room


def draw_sheet(
    ui: Ui,
    title: str,
    width: float,
    height: float,
    close: Callable[[], object],
    tall: Tall | None = None,
) -> Box:
    """Dim what is beneath, draw a sheet, and return its room: all that is asked, if `tall`."""
    ui.canvas.fill(ui.canvas.box, NIGHT, 0.62)
    room = sheet_room(ui.canvas, width, height)
    margins = 2 * _margin(ui.canvas)
    if tall:
        room.height = height
        room.top += tall.place(ui, room.inflate(margins, margins + HEADING).move(0, -HEADING / 2))
    heading = Box(room.left, room.top - HEADING - 6, room.width, TOUCH)
    ui.panel(room.inflate(margins, margins + HEADING).move(0, -HEADING / 2))
    ui.icon_button(layout.take_right(heading, TOUCH), "Close", close, "close", focusable=False)
    draw_fitted(ui, title, heading.inflate(-8, 0), 26, align="left")
    return room


def rows_in(body: Box, count: int, height: float = 52, gap: float = 10) -> list[Box]:
    """Boxes down a sheet, in two columns where the screen is too low for one."""
    columns = 1 if count * (TOUCH + 4) <= body.height + 4 else 2
    rows = -(-count // columns)
    gap = gap if rows * (TOUCH + gap) <= body.height + gap else 4
    area = Box(body.topleft, (body.width, min(body.height, rows * (height + gap) - gap)))
    return layout.grid(area, columns, rows, gap)[:count]


def list_size(ui: Ui, count: int, width: float = 380) -> tuple[float, float]:
    """The room to ask of `draw_sheet` for `rows_in`."""
    low = count * (TOUCH + 4) > sheet_room(ui.canvas, width, ui.canvas.height).height + 4
    return (width * 2, -(-count // 2) * 62 - 10) if low else (width, count * 62 - 10)
