"""The grammar notes that the story has shown."""

from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.scenes.journal.page import Page
from game.scenes.talk.cards import NoteCard
from game.view.fitting import draw_fitted
from game.view.journal.book import draw_blank_page, draw_cat
from game.view.journal.cards import draw_heading, draw_known
from game.view.palette import FADED


class GrammarPage(Page):
    def prepare(self) -> None:
        grammar = self.game.library.grammar
        self._points = [name for name in grammar if self.memory.has_met(f"grammar:{name}")]
        self.folded = bool(self._points)

    def draw(self, box: Box) -> None:
        ui = self.ui
        draw_heading(ui, box, "Grammar")
        if not self._points:
            draw_blank_page(ui, box, "Notes on how sentences work are filed here.", self.seconds)
        for name, cell in self.cells(box, self._points, 230, 56):
            point = self.game.library.grammar[name]
            note = partial(NoteCard, self.game, point=point)
            self.suggest("Grammar", note)
            face = ui.card(cell, point.title, partial(self.show, "Grammar", note))
            face = face.inflate(-16, -10).move(0, -2)
            pattern, _, gloss = point.title.partition(": ")
            if gloss:
                draw_fitted(ui, gloss, layout.take_bottom(face, 20), 16, FADED)
            draw_fitted(ui, pattern, face, 22)
            if self.memory.knows(f"grammar:{name}"):
                draw_known(ui, cell)

    def draw_facing(self, box: Box) -> None:
        draw_cat(self.ui.canvas, layout.take_bottom(box, 150), self.seconds)
        super().draw_facing(box)
