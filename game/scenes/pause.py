"""The menu that Esc opens during play."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.scenes import routes
from game.scenes.context import Game
from game.scenes.overlay import Overlay
from game.view.sheet import draw_sheet, list_size, rows_in


class Choice(NamedTuple):
    label: str
    icon: str
    press: Callable[[], object]


class Pause(Overlay):
    """`extras` are the paused scene's own choices; `topic` is its page of help."""

    name = "menu"

    def __init__(self, game: Game, topic: str, extras: Sequence[Choice] = ()) -> None:
        super().__init__(game)
        self._choices = [
            Choice("Resume", "play", self.close),
            *extras,
            Choice("Settings", "music", lambda: routes.show_settings(game)),
            Choice("Help", "help", lambda: routes.show_help(game, topic)),
            Choice("Quit to title", "back", lambda: routes.show_title(game)),
        ]

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self is not self.game.stack.top:
            return
        count = len(self._choices)
        body = draw_sheet(self.ui, "Paused", *list_size(self.ui, count, 300), self.close)
        for box, (label, icon, press) in zip(rows_in(body, count), self._choices, strict=True):
            self.ui.button(box, label, press, icon, "primary" if label == "Resume" else "button")
