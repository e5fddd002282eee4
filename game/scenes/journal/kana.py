"""The kana charts."""

from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.engine.ui import LEAST_TOUCH, TOUCH
from game.japanese import markup
from game.japanese.kana import romaji, to_hiragana, to_katakana
from game.scenes.journal.page import Page
from game.scenes.talk.cards import Aside, KanaCard
from game.story.spelling import describe_character
from game.view.journal.cards import draw_known
from game.view.pager import draw_pager
from game.view.palette import FADED, INK, RUST, STONE

_BASIC = (
    "あいうえお かきくけこ さしすせそ たちつてと なにぬねの はひふへほ "
    "まみむめも や・ゆ・よ らりるれろ わ・・・を ん・・・・"
)
_VOICED = "がぎぐげご ざじずぜぞ だぢづでど ばびぶべぼ ぱぴぷぺぽ"
_CHARTS = {
    "Basic": [list(row) for row in _BASIC.split()],
    "Voiced": [list(row) for row in _VOICED.split()],
    "Joined": [[kana + small for small in "ゃゅょ"] for kana in "きしちにひみりぎじびぴ"],
}
_PITCH = LEAST_TOUCH + 2
_SCRIPTS = {"Hiragana": to_hiragana, "Katakana": to_katakana}


class KanaPage(Page):
    """A taught kana is a tile, a known one bears a star, and the rest are faint outlines."""

    folded = False

    def prepare(self) -> None:
        self._script, self._chart = "Hiragana", "Basic"

    def draw(self, box: Box) -> None:
        canvas = self.ui.canvas
        self._draw_switches(box)
        if canvas.height > 600:
            legend = "A tile has been taught. A star is known."
            self.ui.label(legend, *layout.take_bottom(box, 22, 6).center, 16, FADED)
        rows = _CHARTS[self._chart]
        lines = rows if canvas.portrait else [list(line) for line in zip(*rows, strict=True)]
        if len(lines) * _PITCH > box.height + 2:
            fit = max(1, int((box.height - TOUCH - 6) // _PITCH))
            leaves = -(-len(lines) // fit)
            self.leaf = min(self.leaf, leaves - 1)
            draw_pager(self.ui, box, self.leaf, leaves, self.turn_to)
            lines = lines[self.leaf * fit :][:fit]
            box.height = min(box.height, len(lines) * (box.height + 2) / fit)
        area = layout.centered(box, len(lines[0]) * 104, len(lines) * 100, 0)
        cells = layout.grid(
            area,
            len(lines[0]),
            len(lines),
            6 if min(area.width / len(lines[0]), area.height / len(lines)) > 54 else 2,
        )
        for kana, cell in zip((kana for line in lines for kana in line), cells, strict=True):
            if kana != "・":
                self._draw_kana(cell, _SCRIPTS[self._script](kana))

    def _draw_switches(self, box: Box) -> None:
        height = LEAST_TOUCH
        scripts = layout.centered(layout.take_top(box, height, 8), 760, height, 0)
        if self.ui.canvas.portrait:
            charts = layout.take_top(box, height, 8)
        else:
            charts = layout.take_right(scripts, scripts.width * 0.54, 28)
        for area, names in ((scripts, list(_SCRIPTS)), (charts, list(_CHARTS))):
            for name, cell in zip(names, layout.grid(area, len(names), 1, 4), strict=True):
                style = "dark" if name in (self._script, self._chart) else "button"
                self.ui.button(cell, name, partial(self._switch, name), style=style, size=18)

    def _draw_kana(self, cell: Box, kana: str) -> None:
        ui, taught = self.ui, self.memory.has_met(f"kana:{kana}")
        if taught:
            face = ui.card(cell, kana, partial(self._open, kana), "wood").move(0, -3)
        else:
            ui.panel(face := cell.copy(), "well", 0.3)
        roomy = face.height > 64
        size = min(42 if roomy else 28, int((face.width - 6) / len(kana)))
        if taught and roomy:
            ui.canvas.text(romaji(kana), face.centerx, face.bottom - 15, 16, RUST)
            face.height -= 20
        ui.canvas.text(kana, *face.center, size, INK if taught else STONE)
        if self.memory.knows(f"kana:{kana}"):
            draw_known(ui, cell)

    def _switch(self, name: str) -> None:
        if name in _SCRIPTS:
            self._script = name
        else:
            self._chart = name

    def _open(self, kana: str) -> None:
        """With the word that it was taught in, or failing that another which has it."""
        game, key = self.game, markup.plain(self.memory.met[f"kana:{kana}"].sentence)
        holders = [word for word in game.tutor.met_words() if kana in word.reading]
        if word := min(holders, key=lambda w: (w.text != key, not w.picture), default=None):
            self.show(self._script, partial(KanaCard, game, characters=[kana], word=word))
        else:
            hook = describe_character(game.library.lexicon, kana)
            self.show(f"{kana}  {romaji(kana)}", partial(Aside, game, text=hook))
