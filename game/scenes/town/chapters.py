"""Meeting players where they are: how much they know, and where to start."""

from functools import partial

from game.engine import layout
from game.engine.canvas import Canvas
from game.engine.ui import TOUCH
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.view.fitting import draw_fitted
from game.view.pager import draw_pager
from game.view.palette import FADED
from game.view.sheet import draw_sheet, list_size, rows_in, sheet_room
from game.view.tall import Tall

_WIDTH = 520


def chapters_ahead(game: Game) -> list[int]:
    now = task.quest.chapter if (task := game.task) else 0
    return [int(number) for number in game.library.chapters if 0 < now < int(number)]


class Placement(Overlay):
    name = "menu"

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self is not self.game.stack.top:
            return
        body = draw_sheet(self.ui, "Your Japanese", *list_size(self.ui, 3, 340), self.close)
        new, kana, studied = rows_in(body, 3)
        self.ui.button(new, "I'm new", self.close, style="primary")
        self.ui.button(kana, "I read kana", self._choose_chapter)
        self.ui.button(studied, "I've studied", self._choose_chapter)

    def _choose_chapter(self) -> None:
        self.game.stack.replace(Chapters(self.game, reads_kana=True))


class Chapters(Overlay):
    """Later chapters to skip to. One who `reads_kana` is also spared the romaji."""

    name = "menu"

    def __init__(self, game: Game, reads_kana: bool = False) -> None:
        super().__init__(game)
        self._ahead = chapters_ahead(game)
        self._page = 0
        if reads_kana:
            game.tutor.assume_kana()
            game.save()

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self is not self.game.stack.top:
            return
        ui, rows = self.ui, [0, *self._ahead]
        width, chapters = sheet_room(canvas, _WIDTH, 0).width - 28, self.game.library.chapters
        pitch = 46 + max(ui.paragraph_height(each.teaches, width, 16) for each in chapters.values())
        room = sheet_room(canvas, _WIDTH, len(rows) * pitch)
        fit = (
            len(rows)
            if room.height > len(rows) * pitch - 1
            else int((room.height - TOUCH) // pitch)
        )
        body = draw_sheet(ui, "Start where?", _WIDTH, room.height, self.close)
        pages = -(-len(rows) // fit)
        self._page %= pages
        for number in rows[self._page * fit :][:fit]:
            box = layout.take_top(body, pitch - 8, 8)
            if not number:
                ui.button(box, "Carry on from here", self.close, style="primary")
                continue
            chapter = self.game.library.chapters[str(number)]
            title = f"{number}. {chapter.title}"
            face = ui.card(box, title, partial(self._recap, number))
            face = face.inflate(-28, -14)
            draw_fitted(ui, title, layout.take_top(face, 24), 20, align="left")
            ui.paragraph(chapter.teaches, face, 16, FADED)
        if pages > 1:
            draw_pager(ui, room, self._page, pages, partial(setattr, self, "_page"))

    def _recap(self, chapter: int) -> None:
        self.game.stack.push(StorySoFar(self.game, chapter))


class StorySoFar(Overlay):
    """A page of pictures for each chapter that would be skipped."""

    name = "recap"

    def __init__(self, game: Game, chapter: int) -> None:
        super().__init__(game)
        self._chapter = chapter
        self._pages = [game.library.chapters[str(number)] for number in range(1, chapter)]
        self._page, self._tall = 0, Tall()

    def draw(self, canvas: Canvas, blend: float) -> None:
        ui, told = self.ui, self._pages[self._page]
        width = sheet_room(canvas, 600, 0).width
        side = 84 if min(width, canvas.height) > 400 else 48
        texts = [ui.paragraph_height(scene.text, width - side - 12, 17) for scene in told.recap]
        height = sum(max(side, text) + 8 for text in texts) + TOUCH + 4
        count = f" ({self._page + 1}/{len(self._pages)})" if len(self._pages) > 1 else ""
        body = draw_sheet(ui, told.title + count, 600, height, self.close, self._tall)
        button = layout.centered(layout.take_bottom(body, TOUCH, 10), 280, TOUCH, 0)
        if told is self._pages[-1]:
            ui.button(button, f"Skip to chapter {self._chapter}", self._skip, style="primary")
        else:
            ui.button(button, "Next", self._turn, "next")
        for scene, text in zip(told.recap, texts, strict=True):
            row = layout.take_top(body, max(side, text), 8)
            canvas.fit(scene.picture, layout.take_left(row, side, 12))
            row.top += (row.height - text) / 2
            ui.paragraph(scene.text, row, 17)
        self._tall.finish(ui)

    def _skip(self) -> None:
        from game.scenes.town.skipping import skip_ahead  # It brings in the whole keep.

        skip_ahead(self.game, self._chapter)

    def _turn(self) -> None:
        self._page, self._tall = self._page + 1, Tall()
