"""What the player knows, how that has grown, and the way to a round of practice."""

from collections import Counter
from datetime import date

from game.engine import layout
from game.engine.canvas import Box
from game.japanese.memory import study_day
from game.scenes.journal.page import Page
from game.scenes.journal.practice import Practice, practice_round
from game.view.journal.book import draw_blank_page
from game.view.journal.cards import draw_heading
from game.view.journal.chart import columns, draw_chart
from game.view.palette import FADED, MATCHA

_KINDS = {"word": "Words", "kana": "Kana", "kanji": "Kanji", "grammar": "Grammar"}
_ROW = 38


class StandingPage(Page):
    def prepare(self) -> None:
        met = Counter(item.partition(":")[0] for item in self.memory.met)
        known = Counter(item.partition(":")[0] for item in self.memory.known())
        self._rows = [(name, known[kind], met[kind]) for kind, name in _KINDS.items() if met[kind]]
        self._days = columns(
            self.memory.history, date.fromisoformat(study_day(self.game.now())), 12
        )

    def draw(self, box: Box) -> None:
        ui = self.ui
        if not self.has_facing and ui.canvas.portrait:
            self.draw_facing(layout.take_bottom(box, box.height - 130 - len(self._rows) * _ROW, 16))
        elif not self.has_facing:
            self.draw_facing(layout.take_right(box, box.width / 2, 28))
        draw_heading(ui, box, "Known, of those met")
        pitch = min(_ROW, (box.height - 60) / max(1, len(self._rows)))
        for name, known, met in self._rows:
            row = layout.take_top(box, pitch)
            ui.label(name, *layout.take_left(row, 88).midleft, 18, align="left")
            ui.label(f"{known} / {met}", *layout.take_right(row, 104).midright, 17, FADED, "right")
            ui.meter(row.inflate(0, 16 - pitch), known / met, MATCHA)
        button = layout.centered(layout.take_bottom(box, 56), 280, 56, 0)
        ui.button(button, "Practise", self._practise, "pencil", "primary")
        if box.height > 200:
            text = "A few questions on whatever you are closest to forgetting."
            draw_blank_page(ui, box, text, self.seconds)

    def draw_facing(self, box: Box) -> None:
        draw_heading(self.ui, box, "Known, day by day")
        draw_chart(self.ui, box, self._days)

    def _practise(self) -> None:
        if reviews := practice_round(self.game):
            self.game.stack.push(Practice(self.game, reviews))
        else:
            self.game.notify("There is nothing to practise yet. Meet a few words in town first.")
