"""The cards above a room: what the hero wants, and what a mistake was."""

from collections.abc import Callable

from game.engine import layout
from game.engine.canvas import Box, Color
from game.engine.ui import Ui
from game.japanese.words import Word
from game.story.dialog import GAP
from game.story.keep.props import Correction, Shown, Want
from game.view.palette import INDIGO, PINE, RUST
from game.view.writing import Writing

Write = Callable[[str], Writing]
_PICTURE = 56
_ROW = 62
_SLOT = 48


def draw_want(ui: Ui, room: Box, want: Want, hero_art: str, write: Write) -> None:
    """Cards are cut from the top of `room`."""
    if want.slots:
        _draw_sentence(ui, room, want, write)
        return
    if want.word is None:
        _draw_note(ui, room, want)
        return
    wordy = not want.word.picture and len(want.word.meanings[0]) > 12
    card = layout.centered(layout.take_top(room, 88, 6), 320 if wordy else 220, 88, 0)
    ui.panel(card)
    inside = layout.inset(card, 10)
    ui.canvas.fit(hero_art, layout.take_left(inside, _PICTURE))
    dots = layout.take_left(inside, 34)
    for step in range(3):
        x, y = dots.left + 4 + step * 11, dots.centery + 8 - step * 7
        ui.canvas.picture("ui/disc", x, y, 0.05 + step * 0.025, color=INDIGO, alpha=0.6)
    _draw_meaning(ui, inside, want.word)


def draw_correction(ui: Ui, room: Box, correction: Correction, write: Write) -> None:
    card = layout.centered(layout.take_top(room, 2 * _ROW + 16, 6), 440, 2 * _ROW + 16, 0)
    ui.panel(card)
    chosen, wanted = layout.grid(layout.inset(card, 8), 1, 2, 0)
    _draw_row(ui, chosen, correction.chosen, "cross", RUST, write)
    _draw_row(ui, wanted, correction.wanted, "check", PINE, write)


def _draw_note(ui: Ui, room: Box, want: Want) -> None:
    size, height = (32, 64) if len(want.en) < 6 else (18, 48)
    picture = height - 10 if want.art else 0
    width = ui.canvas.typeface.width(want.en, size) + picture + 40
    card = layout.centered(layout.take_top(room, height, 6), width, height, 0)
    ui.panel(card)
    inside = card.inflate(-20, -14)
    if want.art:
        ui.canvas.fit(want.art, layout.take_left(inside, picture))
    ui.label(want.en, *inside.center, size, INDIGO)


def _draw_row(ui: Ui, row: Box, shown: Shown, icon: str, color: Color, write: Write) -> None:
    ui.icon(icon, *layout.take_left(row, 36).center, 26, color)
    if shown.word:
        _draw_meaning(ui, layout.take_right(row, 130).inflate(0, -8), shown.word, True)
    elif shown.en and len(shown.en) < 9:
        ui.label(shown.en, *layout.take_right(row, 92).center, 20, INDIGO)
    if shown.text:
        write(shown.text).draw(ui, row, 19 if " " in shown.text else 28, color=color)


def _draw_meaning(ui: Ui, box: Box, word: Word, both: bool = False) -> None:
    if word.picture:
        ui.canvas.fit(f"words/{word.picture}", layout.take_left(box, 48, 4) if both else box)
    if both or not word.picture:
        box.top += (box.height - ui.paragraph_height(word.meanings[0], box.width, 16)) / 2
        ui.paragraph(word.meanings[0], box, 16, INDIGO, "center")


def _draw_sentence(ui: Ui, room: Box, want: Want, write: Write) -> None:
    height = _SLOT + 62
    card = layout.centered(layout.take_top(room, height, 6), 480, height, 0)
    ui.panel(card)
    inside = layout.inset(card, 10)
    top = layout.take_top(inside, 38, 4)
    picture = 48 if want.word and want.word.picture else 0
    top = layout.centered(top, ui.canvas.typeface.width(want.en, 19) + picture, top.height, 0)
    if want.word and picture:
        ui.canvas.fit(f"words/{want.word.picture}", layout.take_left(top, 40, 8))
    ui.label(want.en, *top.center, 19, INDIGO)
    size = 22 if card.width > 400 else 17
    widths = [
        _SLOT if text == GAP else write(text).block(ui.canvas, size, 300, True).width + 14
        for text in want.slots
    ]
    for text, slot in zip(want.slots, layout.row_of(*inside.center, widths, _SLOT, 4), strict=True):
        ui.panel(slot, "well" if text == GAP else "wood")
        if text != GAP:
            write(text).draw(ui, slot.inflate(300 - slot.width, 0).move(0, -2), size, center=True)
