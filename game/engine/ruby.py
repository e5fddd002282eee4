"""Lines of text with small readings above them."""

from typing import NamedTuple

from game.engine.canvas import Box, Canvas, Color
from game.engine.fonts import Typeface

SMALLEST_READING = 13


class Cell(NamedTuple):
    """Characters that share one reading. Cells with the same `word` are picked together."""

    text: str
    above: str = ""
    word: int = -1


class Run(NamedTuple):
    """Cells that stay on one line if they can."""

    cells: tuple[Cell, ...]
    spaced: bool = True  # Whether a space parts it from the run before.


class Block(NamedTuple):
    """Laid-out text. Boxes are measured from its top left, and include the readings."""

    cells: list[tuple[Cell, Box]]
    width: float
    height: float
    size: float

    def words(self, x: float, y: float) -> dict[int, Box]:
        """Each word's box when the block is drawn at a point; its first line's, if it is split."""
        boxes: dict[int, Box] = {}
        for cell, box in self.cells:
            placed = box.move(x, y)
            first = boxes.setdefault(cell.word, placed)
            if first.top == placed.top:
                first.union_ip(placed)
        boxes.pop(-1, None)
        return boxes

    def draw(
        self, canvas: Canvas, x: float, y: float, color: Color, reading: Color, shown: float = 1.0
    ) -> None:
        """Draw the first `shown` share of the cells."""
        small = reading_size(self.size)
        for cell, box in self.cells[: round(shown * len(self.cells))]:
            middle = y + box.bottom - self.size * 0.65
            canvas.text(cell.text, x + box.centerx, middle, self.size, color)
            if cell.above:
                above = middle - (self.size + small) * 0.57
                canvas.text(cell.above, x + box.centerx, above, small, reading)


def reading_size(size: float) -> float:
    return max(SMALLEST_READING, round(size * 0.44))


def lay_out(
    typeface: Typeface, runs: tuple[Run, ...], size: float, width: float, center: bool = False
) -> Block:
    small = reading_size(size)
    has_readings = any(cell.above for run in runs for cell in run.cells)
    height = size * 1.3 + (small * 1.1 if has_readings else 0)
    lines: list[list[tuple[Cell, Box]]] = [[]]
    x = 0.0
    for run in runs:
        widths = [
            max(typeface.width(cell.text, size), typeface.width(cell.above, small) + 3)
            for cell in run.cells
        ]
        x += size * 0.45 if run.spaced and x else 0
        if x and x + sum(widths) > width:
            lines.append([])
            x = 0.0
        for cell, advance in zip(run.cells, widths, strict=True):
            lines[-1].append((cell, Box(x, (len(lines) - 1) * height, advance, height)))
            x += advance
    widest = max((line[-1][1].right for line in lines if line), default=0.0)
    cells = [
        (cell, box.move((widest - line[-1][1].right) / 2 if center else 0, 0))
        for line in lines
        for cell, box in line
    ]
    return Block(cells, widest, len(lines) * height, size)
