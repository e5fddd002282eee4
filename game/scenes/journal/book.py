"""The journal: a book with a tab for each of its parts."""

from functools import partial

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.input import InputEvent, Press
from game.engine.ui import LEAST_TOUCH, TOUCH
from game.scenes.context import Game
from game.scenes.journal.kana import KanaPage
from game.scenes.journal.notes import GrammarPage
from game.scenes.journal.page import Page
from game.scenes.journal.quests import QuestPage
from game.scenes.journal.standing import StandingPage
from game.scenes.journal.words import KanjiPage, WordPage
from game.scenes.overlay import Overlay
from game.view.journal.book import draw_book, lay_out
from game.view.palette import INK, PAPER

# A tab's mark is an icon's name, or one character.
_TABS: tuple[tuple[str, str, type[Page]], ...] = (
    ("Quests", "scroll", QuestPage),
    ("Words", "search", WordPage),
    ("Kana", "あ", KanaPage),
    ("Kanji", "字", KanjiPage),
    ("Grammar", "talk", GrammarPage),
    ("Practice", "chart", StandingPage),
)
_TURNS = {"replay": -1, "translate": 1}  # A pad's shoulder buttons.


class Journal(Overlay):
    name = "journal"
    overlay = False
    closes_on = (*Overlay.closes_on, "journal")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._frames = 0
        self._open(0)

    def resume(self) -> None:
        if isinstance(self._page, StandingPage):
            self._page.prepare()

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press) and event.action in _TURNS:
            self._open((self._tab + _TURNS[event.action]) % len(_TABS))
        elif not self._page.handle(event):
            super().handle(event)

    def draw(self, canvas: Canvas, blend: float) -> None:
        book, page = lay_out(canvas), self._page
        draw_book(canvas, book, page.folded)
        page.has_facing = book.spread and page.folded
        left, right = book.facing() if page.has_facing else (book.page, None)
        parts = [partial(self._draw_tabs, book.tabs), partial(page.draw, left)]
        if right:
            parts.append(partial(page.draw_facing, right))
        # The book opens a part a frame, which spreads the rasterising of its art.
        for draw_part in parts[: self._frames]:
            draw_part()
        self._frames += 1

    def _draw_tabs(self, bar: Box) -> None:
        ui = self.ui
        gap = min(4, (bar.width - LEAST_TOUCH * (len(_TABS) + 1)) / len(_TABS))
        close = layout.take_right(
            bar, min(TOUCH, (bar.width - gap * len(_TABS)) / (len(_TABS) + 1)), gap
        )
        cells = layout.grid(bar, len(_TABS), 1, gap)
        for index, ((label, mark, _), cell) in enumerate(zip(_TABS, cells, strict=True)):
            style, color = ("primary", PAPER) if index == self._tab else ("wood", INK)
            face = ui.card(cell, label, partial(self._open, index), style).move(0, -2)
            if face.width > 116:
                wording = ui.wording(label)
                face = layout.centered(face, ui.canvas.typeface.width(wording, 18) + 30, TOUCH, 0)
                ui.label(wording, face.right, face.centery, 18, color, "right")
                face.width = 24
            if len(mark) == 1:
                ui.canvas.text(mark, *face.center, 24, color)
            else:
                ui.icon(mark, *face.center, 24, color)
        ui.icon_button(close, "Close", self.close, "close")

    def _open(self, tab: int) -> None:
        label, _, page = _TABS[tab]
        self._tab, self._page = tab, page(self.game, self.ui)
        self.ui.targets.focus = label
        self.game.sound("page")
