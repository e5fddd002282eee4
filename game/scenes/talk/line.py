"""One line of Japanese, with its voice and its helps."""

from collections.abc import Callable

from game.engine import layout
from game.engine.canvas import Box
from game.engine.input import InputEvent, Press
from game.engine.ui import SMALLEST_TEXT, Ui
from game.japanese.sentence import Token
from game.scenes.context import Game
from game.scenes.talk.lookup import look_up
from game.scenes.talk.panel import Panel
from game.story.dialog import Say
from game.story.speech import clip_for, read_label
from game.view.palette import FADED, INDIGO, RUST
from game.view.portrait import draw_portrait
from game.view.writing import Writing

_TOOL = 44
_PORTRAIT = 112
_PICTURE = 76
_WIDE = 560
_SLOW = 0.7


class LinePanel(Panel):
    """When the line is a `test`, help with what has been taught waits to be asked for."""

    def __init__(self, game: Game, ui: Ui, say: Say, test: bool = False, size: float = 0) -> None:
        super().__init__(game, ui)
        self.say = say
        self.sentence = read_label(game.library.lexicon, say.say)
        self.peeked = False
        self.on_english: Callable[[], object] = self._translate
        self.corner = 0.0  # Width to keep clear at the bottom right.
        self._size = size
        self._clip = clip_for(say.who, self.sentence)
        self._speaker = game.library.cast.get(say.who)
        self._writing = Writing(self.sentence, game.test_aid if test else game.aid)
        audible = game.settings.voice > 0 and game.audio.has(self._clip or "")
        self._unseen = say.listen and audible
        self._english = self._repeated = False
        self.speak()

    def speak(self, rate: float = 1.0) -> None:
        self.game.audio.speak(self._clip, rate)

    def handle(self, event: InputEvent) -> bool:
        match event:
            case Press("replay"):  # Every second time it is slow.
                self.speak(_SLOW if self._repeated else 1.0)
                self._repeated = not self._repeated
            case Press("translate"):
                self._translate()
            case _:
                return False
        return True

    def height(self, width: float) -> float:
        _, text = self._columns(Box(0, 0, width, 0))
        block = self._writing.block(self.ui.canvas, self._text_size(width), text.width)
        english = self.ui.paragraph_height(self.say.en, text.width) if self._english else 0
        words = max(_PICTURE if self.say.picture else 68, block.height + english + 6)
        return _TOOL + words + self._footing(width)

    def draw(self, box: Box) -> None:
        ui, speaker = self.ui, self._speaker
        portrait, text = self._columns(box)
        heading = Box(portrait.right + (12 if portrait.width else 0), box.top, 0, _TOOL)
        heading.width = box.right - heading.left
        layout.take_top(text, _TOOL)
        layout.take_bottom(text, self._footing(box.width))
        self._draw_tools(heading)
        # Where there is no room for both the name and the face, the name comes first.
        name = ui.canvas.typeface.width(speaker.name, SMALLEST_TEXT) if speaker else 0
        crowded = not portrait.width and 0 <= heading.width - name < _TOOL + 8
        if speaker and speaker.figure and not crowded:
            face = portrait if portrait.width else layout.take_left(heading, _TOOL, 8)
            face.height = face.width
            ui.panel(face, "well")
            draw_portrait(ui.canvas, speaker.figure, layout.inset(face, 3))
        if speaker and name <= heading.width:
            size: float = 18 if name * 18 / SMALLEST_TEXT <= heading.width else SMALLEST_TEXT
            ui.label(speaker.name, heading.left, heading.centery, size, RUST, "left")
        elif speaker:
            ui.text.append(speaker.name)
        if self.say.picture:
            picture = Box(text.right + 6, text.top + 4, _PICTURE - 6, _PICTURE - 6)
            ui.canvas.fit(f"words/{self.say.picture}", picture)
        if self._english:
            english = layout.take_bottom(text, ui.paragraph_height(self.say.en, text.width))
            ui.paragraph(self.say.en, english, 18, INDIGO, "center" if self._size else "left")
        if self._unseen:
            ui.label("Listen…", text.left, text.centery, 20, FADED, "left")
            show = Box(text.left + 88, text.centery - 22, 104, _TOOL)
            ui.button(show, "Show", self._show, "look", size=18)
        else:
            size = self._text_size(box.width)
            self._writing.draw(ui, text, size, self._look_up, center=bool(self._size))

    def _draw_tools(self, heading: Box) -> None:
        tools = [("English", "translate", self.on_english)]
        if self._clip:
            tools += [
                ("Slowly", "slow", lambda: self.speak(_SLOW)),
                ("Again", "speaker", self.speak),
            ]
        for label, icon, press in tools:
            self.ui.icon_button(layout.take_right(heading, _TOOL, 6), label, press, icon)

    def _columns(self, box: Box) -> tuple[Box, Box]:
        text = box.copy()
        roomy = box.width > _WIDE and self._speaker and self._speaker.figure
        portrait = layout.take_left(text, _PORTRAIT, 12) if roomy else Box(box.topleft, (0, 0))
        text.width -= (self.corner if roomy else 0) + (_PICTURE if self.say.picture else 0)
        return portrait, text

    def _footing(self, width: float) -> float:
        """On narrow paper the corner gets a row of its own, unless the line leaves it clear."""
        portrait, text = self._columns(Box(0, 0, width, 0))
        block = self._writing.block(self.ui.canvas, self._text_size(width), text.width)
        crowded = self._english or self.say.picture or block.width + self.corner > width
        return self.corner if crowded and not portrait.width else 0

    def _text_size(self, width: float) -> float:
        if not self._size and width < 290:
            return 26
        return self._size or (38 if width > _WIDE and self.ui.canvas.height > 500 else 30)

    def _show(self) -> None:
        self._unseen = False

    def _translate(self) -> None:
        self._english, self._unseen, self.peeked = not self._english, False, True
        self._writing = Writing(self.sentence, self.game.aid)

    def _look_up(self, token: Token) -> None:
        self.peeked = True
        look_up(self.game, token)
