"""A line and the way to answer it. Judges the answer, and tells the tutor."""

from collections.abc import Callable
from functools import partial

from game.engine import layout
from game.engine.canvas import Box
from game.engine.input import InputEvent, Press
from game.engine.ui import TOUCH, Ui
from game.scenes.context import Game
from game.scenes.talk.asking import AskPanel
from game.scenes.talk.building import Tiles
from game.scenes.talk.choices import Bag, Pictures, Replies
from game.scenes.talk.line import LinePanel
from game.scenes.talk.panel import Panel
from game.scenes.talk.paying import Coins
from game.scenes.talk.typing import Typing
from game.story.answers import Outcome, judge, tested_words
from game.story.dialog import SPOKEN_KINDS, Ask, Say

_GAP = 14
_LOW = 520  # On a screen this low, the answers go beside the line.
_GUARD = 15  # Steps before an answer counts, so that hurrying through lines picks nothing.


def ask_panel(game: Game, ui: Ui, ask: Ask, submit: Callable[[str], object]) -> AskPanel:
    kinds = {
        "reply": Replies,
        "pick": Pictures,
        "tiles": Tiles,
        "type": Typing,
        "give": Bag,
        "pay": Coins,
    }
    return kinds[ask.kind](game, ui, ask, submit)


class Question(Panel):
    """Only a `first_try` is graded. With `leave`, the player may walk away."""

    def __init__(
        self,
        game: Game,
        ui: Ui,
        ask: Ask,
        say: Say | None,
        answered: Callable[[Outcome], object],
        first_try: bool = True,
        leave: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(game, ui)
        self.ask = ask
        self.line = LinePanel(game, ui, say, test=ask.wanted is not None) if say else None
        self.answers = ask_panel(game, ui, ask, self._submit)
        self._answered, self._first_try, self._leave = answered, first_try, leave
        self._steps = 0
        if self.line:  # The button does all that the key does, to the answers too.
            self.line.on_english = partial(self.handle, Press("translate", ""))
        # Where a stray press would be a graded mistake, it only repeats the line.
        self._guarded = bool(ask.wanted) and ask.kind in ("reply", "pick", "give")
        ui.targets.focus = "Again" if say and self._guarded else ""

    def update(self) -> None:
        self._steps += 1
        self.answers.update()

    @property
    def raised(self) -> bool:
        return self.answers.raised

    def handle(self, event: InputEvent) -> bool:
        return self.answers.handle(event) or bool(self.line and self.line.handle(event))

    def height(self, width: float) -> float:
        leave = TOUCH + 8 if self._leave else 0
        if self.line is None:
            return self.answers.height(width) + leave
        if self._beside(width):
            line, answers = self._columns(Box(0, 0, width, 0))
            return max(self.line.height(line.width) + leave, self.answers.height(answers.width))
        return self.line.height(width) + _GAP + self.answers.height(width) + leave

    def draw(self, box: Box) -> None:
        line = answers = rest = box
        if self.line and self._beside(box.width):
            rest, answers = self._columns(box)
        if self.line:
            line = layout.take_top(rest, self.line.height(rest.width), _GAP)
        leave = Box(0, 0, 150, TOUCH).move_to(midbottom=rest.midbottom)
        self.answers.draw(Box(answers.topleft, (answers.width, self.answers.height(answers.width))))
        if self._leave:
            self.ui.button(leave, "Not now", self._leave, size=18)
        if self.line:
            answering, self.ui.text = self.ui.text, []
            self.line.draw(line)
            self.ui.text += answering  # A screen reader starts with the line.

    def _beside(self, width: float) -> bool:
        return self.ui.canvas.height < _LOW and width > 480

    def _columns(self, box: Box) -> tuple[Box, Box]:
        answers = box.copy()
        return layout.take_left(answers, box.width * 0.45, _GAP), answers

    def _submit(self, text: str) -> None:
        if self._guarded and self._steps < _GUARD:
            if self.game.input.last_used in ("keys", "pad"):
                self._steps = 0  # A key that is being hammered has to rest first.
            return
        library, ask, line = self.game.library, self.ask, self.line
        outcome = judge(library.lexicon, library.items, ask, text)
        if ask.wanted and self._first_try:
            self.game.tutor.grade(
                tested_words(library.lexicon, ask, line.sentence if line else None),
                producing=ask.kind in SPOKEN_KINDS,
                right=outcome.right,
                aided=self.answers.peeked or bool(line and line.peeked),
            )
        if ask.wanted:
            self.game.sound("right" if outcome.right else "wrong")
        self._answered(outcome)
