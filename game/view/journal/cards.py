"""Small things that are pasted onto the journal's pages."""

from collections.abc import Callable
from textwrap import wrap

from game.engine import layout
from game.engine.canvas import Box, Color
from game.engine.ui import SMALLEST_TEXT, Ui
from game.japanese.words import Word
from game.view.fitting import draw_fitted
from game.view.palette import FADED, GOLD, INK, RUST, VERMILION

_ICON = 36


def draw_known(ui: Ui, box: Box) -> None:
    """The seal on whatever is known by heart."""
    ui.icon("star", box.right - 8, box.top + 8, 22, INK)
    ui.icon("star", box.right - 8, box.top + 8, 16, GOLD)


def draw_word_card(
    ui: Ui, cell: Box, word: Word, press: Callable[[], object], known: bool = False
) -> None:
    face = ui.card(cell, word.text, press).inflate(-12, -14).move(0, -2)
    too_long = len(word.text) * SMALLEST_TEXT > face.width + 6
    if word.picture and not too_long:  # The word itself matters more than its picture.
        draw_fitted(ui, word.text, layout.take_bottom(face, 26, 2).inflate(6, 0), 22)
        ui.canvas.fit(f"words/{word.picture}", face)
    else:
        meaning, name = face.copy(), layout.take_top(face, face.height * 0.6)
        meaning.top, meaning.height = face.top, 22
        lines = wrap(word.text, -(-len(word.text) // 2)) if too_long else [word.text]
        for text, row in zip(lines, layout.grid(name, 1, len(lines), 0), strict=True):
            draw_fitted(ui, text, row.inflate(6, 0), 18 if too_long else 28)
        draw_fitted(ui, word.meanings[0], meaning, 16, FADED)
    if known:
        draw_known(ui, cell)


def note_height(ui: Ui, text: str, width: float) -> float:
    return ui.paragraph_height(text, width - _ICON) + 8


def draw_note(ui: Ui, box: Box, icon: str, text: str, tint: Color = VERMILION) -> None:
    """A line or two beside an icon, from the top of a box, which shrinks."""
    row = layout.take_top(box, note_height(ui, text, box.width))
    ui.icon(icon, layout.take_left(row, _ICON).left + 14, row.top + 13, 24, tint)
    ui.paragraph(text, row)


def draw_heading(ui: Ui, box: Box, text: str) -> None:
    """A title over a ruled line, from the top of a box, which shrinks."""
    row = layout.take_top(box, 34, 10)
    draw_fitted(ui, text, row.move(0, -2), 22, RUST, "left")
    ui.canvas.fill(Box(row.bottomleft, (row.width, 2)), GOLD, 0.7)
