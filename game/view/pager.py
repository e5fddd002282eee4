"""Long lists are turned page by page, which suits keys, pads and thumbs alike."""

from collections.abc import Callable, Sequence

from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import TOUCH, Ui
from game.view.palette import FADED


def draw_pager(ui: Ui, body: Box, page: int, pages: int, turn_to: Callable[[int], object]) -> None:
    """Take a strip off the bottom of `body` for the arrows and the page number."""
    strip = layout.take_bottom(body, TOUCH, 8)
    forward, back = layout.take_right(strip, 72), layout.take_left(strip, 72)
    ui.icon_button(forward, "Next page", lambda: turn_to((page + 1) % pages), "next")
    ui.icon_button(back, "Previous page", lambda: turn_to((page - 1) % pages), "back")
    ui.label(f"{page + 1} / {pages}", *strip.center, 18, FADED)


def paginate(heights: Sequence[float], room: float) -> list[range]:
    """Which rows go on each page. A page has at least one."""
    pages, start, used = [], 0, 0.0
    for index, height in enumerate(heights):
        if index > start and used + height > room:
            pages.append(range(start, index))
            start, used = index, 0.0
        used += height
    return [*pages, range(start, len(heights))]
