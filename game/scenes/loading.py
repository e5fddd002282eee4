"""Waits for files, and offers a retry when they do not come."""

import math
from collections.abc import Awaitable, Callable
from typing import Self

from game.engine import layout
from game.engine.canvas import Canvas
from game.engine.ports import FetchError, OutdatedError
from game.engine.tween import clamp
from game.scenes import routes
from game.scenes.context import Game, GameScene
from game.view.palette import NIGHT, PAPER

_FADE = 0.12  # Seconds.


class Loading(GameScene):
    """Runs `fetch`, takes itself off the stack, and calls `then`."""

    name = "loading"
    overlay = interval = True

    def __init__(
        self, game: Game, fetch: Callable[[], Awaitable[object]], then: Callable[[], object]
    ) -> None:
        super().__init__(game)
        self._fetch, self._then = fetch, then
        self._fetched = False
        self._error = ""
        self._outdated = False
        self._start()

    @classmethod
    def then_call(cls, game: Game, prepare: Callable[[], Awaitable[Callable[[], object]]]) -> Self:
        """For a wait whose result is what to do next."""
        ready: list[Callable[[], object]] = []

        async def fetch() -> None:
            ready.append(await prepare())

        return cls(game, fetch, lambda: ready[-1]())

    def update(self) -> None:
        # Drawing what is hidden, or has never been seen, would only lengthen the wait.
        self.overlay &= self.age < _FADE and self.game.engine.meter.frames > 0
        self.rests = bool(self._error)
        if self._fetched:
            self.game.stack.scenes.remove(self)
            self._then()

    def draw(self, canvas: Canvas, blend: float) -> None:
        canvas.fill(canvas.box, NIGHT, 1 if self._error else clamp(self.age / _FADE))
        box = layout.centered(canvas.box, 420, 260)
        if self._error:
            height = self.ui.paragraph_height(self._error, box.width - 40, 20)
            card = layout.centered(canvas.box, box.width, height + 180)
            self.ui.panel(card)
            box = layout.inset(card, 20)
            canvas.fit("ui/logo", layout.take_top(box, 64, 8))
            retry, back = layout.grid(layout.take_bottom(box, 52), 2, 1)
            self.ui.paragraph(self._error, box, 20, align="center")
            if self._outdated:
                self.ui.button(retry, "Update", lambda: routes.update(self.game), style="primary")
            else:
                self.ui.button(retry, "Try again", self._start, style="primary")
            self.ui.button(back, "Title", lambda: routes.show_title(self.game))
        elif self.age > 0.3:
            canvas.picture("ui/logo", box.centerx, box.centery + 6 * math.sin(self.age * 5), 0.7)
            self.ui.label("Loading…", box.centerx, box.centery + 80, 20, PAPER)

    def _start(self) -> None:
        self._error = ""
        self.game.engine.spawn(self._run())

    async def _run(self) -> None:
        try:
            await self._fetch()
        except FetchError as error:
            self._error, self._outdated = str(error), isinstance(error, OutdatedError)
        else:
            self._fetched = True
