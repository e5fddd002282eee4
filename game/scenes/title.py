"""The title menu."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.engine import layout
from game.engine.canvas import Box, Canvas
from game.engine.input import InputEvent, Press
from game.engine.ports import FetchError
from game.scenes import routes
from game.scenes.context import Game, GameScene
from game.view.title import draw_backdrop, draw_name

if TYPE_CHECKING:
    from game.scenes.arcade.demo import Demo

_IDLE_STEPS = 15 * 60  # Before a replay takes the backdrop's place.


class Title(GameScene):
    name = "menu"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._demo: Demo | None = None
        self._idle = 0

    def resume(self) -> None:
        self.game.engine.host.page.mark_place()
        self._idle = 0

    def update(self) -> None:
        # After the first frames, so that the menu never waits for sound.
        if self.steps == 20:
            self.game.music("title")
            self.game.engine.canvas.chores.add("warm up", routes.warm_up(self.game))
        self._idle, self.rests = self._idle + 1, not self._demo
        if self._demo:
            self._demo.step()
            if self._demo.playback.finished:
                self._demo, self._idle = None, _IDLE_STEPS  # It plays once, and the title rests.
        elif self._idle == _IDLE_STEPS and not self.game.engine.calm:
            self.game.engine.spawn(self._fetch_demo())

    async def _fetch_demo(self) -> None:
        from game.scenes.arcade.demo import Demo

        with suppress(FetchError):  # The picture stays.
            self._demo = await Demo.fetch(self.game)

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press) and event.action == "help":
            routes.show_help(self.game)

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self._demo:
            self._demo.draw(canvas, blend)
        else:
            draw_backdrop(canvas, 0 if canvas.calm else self.age)
        if canvas.portrait:
            column = layout.centered(canvas.box, 420, canvas.height, 24)
            name = layout.take_top(column, canvas.height * 0.2)
        else:
            column = layout.centered(
                Box(0, 0, max(290, canvas.width * 0.42), canvas.height), 440, 500, 16
            )
            name = layout.take_top(column, min(column.height * 0.38, column.height - 212))
        draw_name(self.ui, name)
        self._draw_buttons(column)

    def _draw_buttons(self, column: Box) -> None:
        first = "Continue" if self.game.profile.story.begun else "Story"
        others: list[tuple[str, str, Callable[[Game], None]]] = [
            ("Arcade", "gamepad", routes.play_arcade),
            ("Daily", "clock", routes.play_daily),
            ("Custom", "scroll", routes.show_custom),
            ("Settings", "music", routes.show_settings),
            ("Help", "help", routes.show_help),
        ]
        rows = -(-len(others) // 2)
        area = layout.centered(column, 360, 74 + rows * 62 - 10, 0)
        if self.ui.canvas.portrait:
            area.bottom = column.bottom - 16
        top = layout.take_top(area, min(64, area.height / (rows + 1) - 4), 10)
        self.ui.button(top, first, lambda: routes.play_story(self.game), "play", "primary", 28)
        boxes = layout.grid(area, 2, rows)
        if len(others) % 2:
            boxes[:2] = [boxes[0].union(boxes[1])]
        for box, (label, icon, route) in zip(boxes, others, strict=True):
            self.ui.button(box, label, partial(route, self.game), icon, size=20)
