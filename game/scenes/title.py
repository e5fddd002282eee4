"""The title menu."""

from collections.abc import Callable
from functools import partial

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.input import InputEvent, Press
from game.scenes import routes
from game.scenes.context import Game, GameScene
from game.view.title import draw_backdrop, draw_name


class Title(GameScene):
    name = "menu"

    def update(self) -> None:
        # After the first frames, so that the menu never waits for sound.
        if self.steps == 20:
            self.game.music("title")

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press) and event.action == "help":
            routes.show_help(self.game)

    def draw(self, canvas: Canvas, blend: float) -> None:
        draw_backdrop(canvas, self.age)
        if canvas.portrait:
            column = layout.centered(canvas.box, 420, canvas.height, 24)
            name = layout.take_top(column, canvas.height * 0.2)
        else:
            column = layout.centered(Box(0, 0, canvas.width * 0.42, canvas.height), 440, 500, 16)
            name = layout.take_top(column, column.height * 0.38)
        draw_name(self.ui, name)
        self._draw_buttons(column)

    def _draw_buttons(self, column: Box) -> None:
        first = "Continue" if self.game.profile.story.begun else "Story"
        others: list[tuple[str, str, Callable[[Game], None]]] = [
            ("Settings", "music", routes.show_settings),
            ("Help", "help", routes.show_help),
        ]
        rows = -(-len(others) // 2)
        area = layout.centered(column, 360, 74 + rows * 62 - 10, 0)
        if self.ui.canvas.portrait:
            area.bottom = column.bottom - 16
        top = layout.take_top(area, min(64, area.height / (rows + 1) - 4), 10)
        self.ui.button(top, first, lambda: routes.play_story(self.game), "play", "primary", 28)
        for box, (label, icon, route) in zip(layout.grid(area, 2, rows), others, strict=False):
            self.ui.button(box, label, partial(route, self.game), icon, size=20)
