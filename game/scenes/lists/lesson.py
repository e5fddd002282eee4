"""Five words of a list are introduced, and then a generated floor asks for them."""

from collections.abc import Callable
from functools import partial

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.japanese.listed import Entry, Matcher
from game.japanese.sentence import Piece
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
from game.view.fitting import shortened
from game.view.palette import FADED, INDIGO
from game.view.sheet import draw_sheet
from game.view.title import draw_backdrop
from game.view.writing import Writing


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
        height = 96 + 100 * len(words) if canvas.portrait else 330
        body = draw_sheet(ui, title, 1000, height, self.close)
        buttons = layout.centered(layout.take_bottom(body, 52, 10), 520, 52, 0)
        romaji = layout.take_left(buttons, buttons.width * 0.45, 10)
        ui.button(buttons, "To the keep", self._play, "play", "primary", 20)
        hidden = self.game.settings.romaji == "off"
        ui.button(romaji, "Show romaji" if hidden else "Hide romaji", self._toggle_romaji, size=18)
        hint = layout.take_top(body, 24, 4)
        ui.label(
            "Look well: the keep will ask for these.",
            hint.left + 4,
            hint.centery - 4,
            17,
            FADED,
            "left",
        )
        if not canvas.portrait:
            body = layout.centered(body, 200 * len(words), body.height, 0)
        shape = (1, len(words)) if canvas.portrait else (len(words), 1)
        for word, cell in zip(words, layout.grid(body, *shape, 8), strict=True):
            self._draw_word(word, cell)

    def _draw_word(self, word: Word, cell: Box) -> None:
        ui, canvas = self.ui, self.ui.canvas
        face = layout.inset(ui.card(cell, word.text, partial(self._look_up, word)), 8)
        if is_audible(self.game, word):
            ui.icon("speaker", face.right - 12, face.top + 12, 20, FADED)
        if canvas.portrait:
            meaning = layout.take_right(face, face.width * 0.36, 4)
            picture = layout.take_left(face, 56 * bool(word.picture))
        else:
            meaning = layout.take_bottom(face, 50)
            picture = layout.take_top(face, max(0, face.height - 72) * bool(word.picture))
        if word.picture:
            canvas.fit(f"words/{word.picture}", picture)
        writing = Writing(self.game.library.lexicon.sentence_of(word), self._aid)
        writing.draw(ui, face, 34, center=True)
        lines = canvas.typeface.wrap(word.meaning, 17, meaning.width)
        room = 3 if canvas.portrait else 2
        lines[room - 1 :] = [" ".join(lines[room - 1 :])] * (len(lines) >= room)
        meaning.top += (meaning.height - 24 * len(lines)) / 2
        for line in lines:
            ui.label(
                shortened(canvas, line, 17, meaning.width),
                *layout.take_top(meaning, 24).center,
                17,
                INDIGO,
            )

    def _aid(self, piece: Piece) -> str:
        """The keep asks for the kana, so romaji goes beside furigana and never in its place."""
        return " ".join(dict.fromkeys((piece.furigana, self.game.aid(piece)))).strip()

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
            game.profile.words[word.id] = [word.word, word.meaning]
            game.library.lexicon.words.setdefault(word.id, word)
            game.tutor.meet(game.library.lexicon.sentence_of(word), word.meanings[0])
        game.save()
        Outing(game, lesson.asked, self._seed + lesson.number, self._finish).begin()

    def _finish(self, tally: Tally) -> None:
        onward = "Next words" if self._lesson.more else "Play again"
        self.game.stack.reset(ResultCard(self.game, self._title, tally, (onward, self._again)))
