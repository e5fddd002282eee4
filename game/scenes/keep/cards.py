"""The cards at the top of a floor: the line being said, what is wanted, and corrections."""

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.input import Press
from game.engine.tween import clamp
from game.engine.ui import Ui
from game.japanese.words import Word
from game.scenes.context import Game
from game.scenes.talk.line import LinePanel
from game.story.keep.stage import Stage
from game.story.speech import read_label
from game.view.keep.cues import draw_correction, draw_want
from game.view.writing import Writing

_WIDTH = 540
_LOW, _NARROW = 500, (250, 320)  # On a screen this low, cards this wide go beside the room.
_CORNERS = 440  # What the status bar and the buttons take from the top of a wide screen.


class Cards:
    def __init__(self, game: Game, ui: Ui, stage: Stage) -> None:
        self._game, self._ui, self._stage = game, ui, stage
        self.line_box = Box(0, 0, 0, 0)  # Its words and buttons take any tap within it.
        self._line: LinePanel | None = None
        self._writings: dict[tuple[str, bool], Writing] = {}

    def as_test(self, text: str) -> Writing:
        return self._write(text, self._stage.peeked)

    def words_on_show(self) -> list[Word]:
        stage = self._stage
        texts = [prop.text for prop in stage.props]
        if stage.line:
            texts.append(stage.line.say)
        if stage.correction:
            texts += [stage.correction.chosen.text, stage.correction.wanted.text]
        words = (word for text in texts if text for word in self.as_test(text).sentence.words)
        return list({word.id: word for word in words}.values())

    def update(self) -> None:
        stage = self._stage
        if self._line and self._line.peeked and stage.puzzle:
            stage.peeked = True
        if stage.line is not (self._line.say if self._line else None):
            test = stage.puzzle is not None
            self._line = LinePanel(self._game, self._ui, stage.line, test) if stage.line else None

    def act(self, action: str) -> None:
        if self._line:
            self._line.handle(Press(action, ""))

    def draw(self, canvas: Canvas, below: float) -> tuple[float, float]:
        """Returns how much they hide of the screen's left side, and of its top."""
        stage, ui = self._stage, self._ui
        between = canvas.width - _CORNERS
        width, top = (between, 8.0) if between > 380 else (canvas.width - 12, below)
        room = Box(0, 0, min(_WIDTH, width), canvas.height).move_to(midtop=(canvas.width / 2, top))
        beside = canvas.height < _LOW and not canvas.portrait
        if beside:
            room = Box(6, below, clamp(canvas.width * 0.4, *_NARROW), canvas.height)
        self.line_box = Box(0, 0, 0, 0)
        if self._line:
            card = self.line_box = layout.take_top(room, self._line.height(room.width - 20) + 14, 6)
            ui.panel(card)
            self._line.draw(card.inflate(-20, -14))
        if beside and not stage.correction:
            room.width = min(room.width, canvas.width * 0.36)  # Clear of the middle of the room.
        if stage.correction:
            draw_correction(ui, room, stage.correction, lambda text: self._write(text, True))
        elif stage.want:
            draw_want(ui, room, stage.want, f"keep/hero-{stage.hero.kind}", self.as_test)
        # The keys are busy walking.
        ui.targets.all = [target._replace(focusable=False) for target in ui.targets.all]
        if not (self._line or stage.correction or stage.want):
            return 0.0, 0.0
        return (self.line_box.right or room.right, 0.0) if beside else (0.0, room.top)

    def _write(self, text: str, aided: bool) -> Writing:
        if (text, aided) not in self._writings:
            sentence = read_label(self._stage.lexicon, text)
            aid = self._game.aid if aided else self._game.test_aid
            self._writings[text, aided] = Writing(sentence, aid)
        return self._writings[text, aided]
