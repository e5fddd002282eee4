"""Five words of a list are introduced, and then a generated floor asks for them."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.japanese.listed import Entry, Matcher
from game.japanese.words import Word
from game.scenes import routes
from game.scenes.context import Game
from game.scenes.journal.reviewing import is_audible
from game.scenes.keep.outing import NEEDS, Outing
from game.scenes.keep.result import ResultCard
from game.scenes.lists.glyphs import fetch_glyphs
from game.scenes.loading import Loading
from game.scenes.overlay import Overlay
from game.scenes.talk.lookup import Lookup
from game.story.daily import Tally
from game.story.lessons import Lesson, next_lesson
from game.view.fitting import draw_fitted, shortened
from game.view.palette import FADED, INDIGO, RUST
from game.view.sheet import draw_sheet
from game.view.title import draw_backdrop
from game.view.writing import Writing

_LINE = 22
_UPRIGHT = 320  # The height that cards need to stand side by side.
_SIZES = 34, 28, 22, 16


def start_lesson(game: Game, title: str, entries: list[Entry], seed: int) -> None:
    async def prepare() -> Callable[[], None]:
        await game.assets.fetch(*NEEDS)
        words = map(Matcher(game.library.lexicon.words.values()).word, entries)
        lesson = next_lesson(words, game.profile.words, game.tutor)
        await fetch_glyphs(game, title + "".join(word.word + word.meaning for word in lesson.asked))
        return partial(game.stack.reset, Introduction(game, title, entries, seed, lesson))

    game.stack.push(Loading.then_call(game, prepare))


class Introduction(Overlay):
    name = "lesson"
    overlay = False

    def __init__(
        self, game: Game, title: str, entries: list[Entry], seed: int, lesson: Lesson
    ) -> None:
        super().__init__(game)
        self._title, self._lesson, self._seed = title, lesson, seed
        self._again = partial(start_lesson, game, title, entries, seed)

    def close(self) -> None:
        routes.show_title(self.game)

    def draw(self, canvas: Canvas, blend: float) -> None:
        draw_backdrop(canvas, self.age)
        if self is not self.game.stack.top:
            return
        ui, words = self.ui, self._lesson.shown
        title = shortened(canvas, self._title, 26, min(canvas.width, 700) - 120)
        height = 96 + 100 * len(words) if canvas.portrait else 350
        body = draw_sheet(ui, title, 1000, height, self.close)
        upright = not canvas.portrait and body.height >= _UPRIGHT
        if upright or canvas.portrait:
            buttons = layout.take_bottom(body, 52, 10)
            hint = layout.take_top(body, 24, 4).move(4, -4)
            draw_fitted(ui, "The keep will ask for these.", hint, 17, FADED, "left")
            body = layout.centered(body, 200 * len(words), body.height, 0) if upright else body
            cells = layout.grid(body, *((len(words), 1) if upright else (1, len(words))), 8)
        else:
            *cells, buttons = layout.grid(body, 2, 3, 8)
        self._draw_buttons(layout.centered(buttons, 520, 52, 0))
        for word, cell in zip(words, cells, strict=False):
            self._draw_word(word, cell, upright)

    def _draw_buttons(self, row: Box) -> None:
        romaji = layout.take_left(row, row.width * 0.45, 10)
        self.ui.button(row, "To the keep", self._play, "play", "primary", 20)
        label = "Show romaji" if self.game.settings.romaji == "off" else "Hide romaji"
        self.ui.button(romaji, label, self._toggle_romaji, size=18)

    def _draw_word(self, word: Word, cell: Box, upright: bool) -> None:
        ui, canvas = self.ui, self.ui.canvas
        face = layout.inset(ui.card(cell, word.text, partial(self._look_up, word)), 8).move(0, -2)
        if upright:
            meaning = layout.take_bottom(face, 3 * _LINE)
            picture = layout.take_top(face, (face.height - 64) * bool(word.picture))
        else:
            meaning = layout.take_right(face, face.width * 0.4, 4)
            picture = layout.take_left(face, face.width * 0.32 * bool(word.picture))
        if word.picture:
            canvas.fit(f"words/{word.picture}", picture)
        if is_audible(self.game, word) and (upright or cell.height > 90):
            ui.icon("speaker", cell.right - 16, cell.top + 15, 16, FADED)
        writing = Writing(self.game.library.lexicon.sentence_of(word), attrgetter("furigana"))
        fitting = (s for s in _SIZES if writing.block(canvas, s, face.width).height <= face.height)
        writing.draw(ui, face, next(fitting, _SIZES[-1]), center=True)
        self._draw_meaning(word.meaning, self._romaji(word), meaning, upright)

    def _draw_meaning(self, meaning: str, romaji: str, box: Box, upright: bool) -> None:
        canvas = self.ui.canvas
        lines = canvas.typeface.wrap(meaning, 17, box.width)
        room = max(1, int(box.height // _LINE) - bool(romaji))
        lines[room - 1 :] = [" ".join(lines[room - 1 :])] * (len(lines) >= room)
        rows = [(romaji, RUST)] * bool(romaji) + [(line, INDIGO) for line in lines]
        if not upright:
            box = layout.centered(box, box.width, _LINE * len(rows), 0)
        for text, color in rows:
            draw_fitted(self.ui, text, layout.take_top(box, _LINE), 17, color)

    def _romaji(self, word: Word) -> str:
        """The keep asks for the kana, so romaji has a line of its own and never replaces them."""
        pieces = [p for t in self.game.library.lexicon.sentence_of(word).tokens for p in t.pieces]
        wanted = any(self.game.aid(piece) not in ("", piece.furigana) for piece in pieces)
        return "".join(piece.romaji for piece in pieces) * wanted

    def _look_up(self, word: Word) -> None:
        self.game.stack.push(Lookup(self.game, word))

    def _toggle_romaji(self) -> None:
        settings = self.game.settings
        settings.romaji = "auto" if settings.romaji == "off" else "off"
        self.ui.targets.focus = "Show romaji" if settings.romaji == "off" else "Hide romaji"
        self.game.save_settings()

    def _play(self) -> None:
        game, lesson = self.game, self._lesson
        for word in lesson.shown:
            game.profile.words[word.id] = word.word, word.meaning
            game.library.lexicon.words.setdefault(word.id, word)
            game.tutor.meet(game.library.lexicon.sentence_of(word), word.meanings[0])
        game.save()
        Outing(game, lesson.asked, self._seed + lesson.number, self._finish).begin()

    def _finish(self, tally: Tally) -> None:
        onward = "Next words" if self._lesson.more else "Play again"
        self.game.stack.reset(ResultCard(self.game, self._title, tally, (onward, self._again)))
