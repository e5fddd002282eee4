"""The end: everyone walks by, and the credits roll."""

from game.content.help import load_help
from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.cutout import draw_figure
from game.engine.ui import TOUCH
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.view.palette import GOLD, NIGHT, PAPER
from game.view.title import draw_backdrop

_SPACING, _PACE = 150, 70
_SECONDS_A_CARD = 6


class Credits(Overlay):
    name = "credits"
    overlay = False

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        cast = game.library.cast.values()
        people = {who.name: who for who in cast if who.figure.startswith("people/")}
        self._parade = list(people.values())
        memory = game.profile.memory
        words, kanji = len(memory.names("word")), len(memory.names("kanji"))
        self._cards = [
            f"You came with no Japanese, and leave with {words} words and {kanji} kanji.",
            *(tip.text for tip in load_help(game.root)["credits"].rows),
            "The town stays open. Your neighbours have errands, and the keep a new floor each day.",
        ]
        game.music("ending")

    def update(self) -> None:
        self.rests = self.age > len(self._cards) * _SECONDS_A_CARD

    def draw(self, canvas: Canvas, blend: float) -> None:
        ui = self.ui
        draw_backdrop(canvas, self.age)
        canvas.fill(canvas.box, NIGHT, 0.72)
        page = layout.centered(canvas.box, 620, canvas.height, 16)
        low = canvas.height <= 500
        top = layout.take_top(page, canvas.height * (0.16 if low else 0.22))
        ui.label("おしまい", *top.center, min(72, top.height * 0.7), GOLD, outline=NIGHT)
        card = self._cards[min(len(self._cards) - 1, int(self.age / _SECONDS_A_CARD))]
        size = 18 if low or canvas.width < 360 else 22
        page.height = ui.paragraph_height(card, page.width - 24, size) + 24
        ui.panel(page, "night", 0.8)
        ui.paragraph(card, layout.inset(page, 12), size, PAPER, "center")
        ground, scale = canvas.height - TOUCH - (46 if low else 56), 0.45 if low else 1.0
        length = max(len(self._parade) * _SPACING, canvas.width + 2 * _SPACING)
        for index, who in enumerate(self._parade):
            x = (self.age * _PACE - index * _SPACING) % length - _SPACING
            if x < canvas.width + _SPACING:
                draw_figure(canvas, who.figure, x, ground, scale, "walk", self.age * 0.7 + index)
                if canvas.typeface.width(who.name, 16) / 2 < min(x, canvas.width - x):
                    canvas.text(who.name, x, ground + 18, 16, PAPER, outline=NIGHT)
        button = Box(0, 0, 220, TOUCH).move_to(midbottom=(canvas.width / 2, canvas.height - 12))
        ui.button(button, "Back to town", self.close, style="dark", size=20)
