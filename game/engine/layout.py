"""Cutting boxes out of boxes."""

from game.engine.canvas import Box


def centered(within: Box, width: float, height: float, margin: float = 12) -> Box:
    """A box of this size, or as near as the margin allows."""
    size = min(width, within.width - 2 * margin), min(height, within.height - 2 * margin)
    return Box((0, 0), size).move_to(center=within.center)


def inset(box: Box, margin: float) -> Box:
    return box.inflate(-2 * margin, -2 * margin)


def square(x: float, y: float, side: float) -> Box:
    return Box(x - side / 2, y - side / 2, side, side)


def take_top(box: Box, height: float, gap: float = 0) -> Box:
    """Cut a strip off a box, which shrinks."""
    strip = Box(box.left, box.top, box.width, height)
    box.top += height + gap
    box.height -= height + gap
    return strip


def take_bottom(box: Box, height: float, gap: float = 0) -> Box:
    strip = Box(box.left, box.bottom - height, box.width, height)
    box.height -= height + gap
    return strip


def take_left(box: Box, width: float, gap: float = 0) -> Box:
    strip = Box(box.left, box.top, width, box.height)
    box.left += width + gap
    box.width -= width + gap
    return strip


def take_right(box: Box, width: float, gap: float = 0) -> Box:
    strip = Box(box.right - width, box.top, width, box.height)
    box.width -= width + gap
    return strip


def grid(box: Box, columns: int, rows: int, gap: float = 10) -> list[Box]:
    """Equal cells, row by row."""
    width = (box.width - gap * (columns - 1)) / columns
    height = (box.height - gap * (rows - 1)) / rows
    return [
        Box(box.left + column * (width + gap), box.top + row * (height + gap), width, height)
        for row in range(rows)
        for column in range(columns)
    ]


def row_of(x: float, y: float, widths: list[float], height: float, gap: float = 10) -> list[Box]:
    """Boxes side by side, centred on a point."""
    rest = Box(0, 0, sum(widths) + gap * (len(widths) - 1), height).move_to(center=(x, y))
    return [take_left(rest, width, gap) for width in widths]
