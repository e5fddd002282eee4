"""How to play, worded for the controls in use."""

from game.content.help import Tip, load_help
from game.engine import layout
from game.engine.canvas import Canvas
from game.engine.ui import TOUCH
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.view.pager import draw_pager, paginate
from game.view.palette import VERMILION
from game.view.sheet import draw_sheet, sheet_room

_SIZE = 560, 420
_ICON = 46


class Help(Overlay):
    name = "help"
    closes_on = (*Overlay.closes_on, "help")

    def __init__(self, game: Game, topic: str) -> None:
        super().__init__(game)
        topics = load_help(game.root)
        self._topics = [topics[name] for name in sorted(topics, key=lambda name: name != topic)]
        self._page = 0

    def draw(self, canvas: Canvas, blend: float) -> None:
        room = sheet_room(canvas, *_SIZE)
        pages = [
            (topic.title, [topic.rows[index] for index in rows])
            for topic in self._topics
            for rows in paginate(
                [self._height(tip, room.width) for tip in topic.rows], room.height - TOUCH - 8
            )
        ]
        self._page = min(self._page, len(pages) - 1)
        title, tips = pages[self._page]
        body = draw_sheet(self.ui, title, *_SIZE, self.close)
        draw_pager(self.ui, body, self._page, len(pages), self._turn_to)
        for tip in tips:
            row = layout.take_top(body, self._height(tip, room.width))
            self.ui.icon(
                tip.icon, layout.take_left(row, _ICON).left + 18, row.top + 14, 30, VERMILION
            )
            self.ui.paragraph(self._words(tip), row)

    def _height(self, tip: Tip, width: float) -> float:
        text = self._words(tip)
        return self.ui.paragraph_height(text, width - _ICON) + 18

    def _words(self, tip: Tip) -> str:
        return self.ui.reword(tip.worded_for(self.game.input.last_used))

    def _turn_to(self, page: int) -> None:
        self._page = page
