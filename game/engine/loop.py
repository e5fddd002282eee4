"""The main loop: input, fixed steps, and one drawing per display frame."""

import json
import math
import os
import time
from collections.abc import Callable
from typing import Any

import pygame
from pygame._sdl2.video import Renderer

from game.engine.art import Art
from game.engine.bindings import Bindings
from game.engine.canvas import Box, Canvas
from game.engine.chores import collect_if_due, hold_back_collections
from game.engine.fonts import Typeface
from game.engine.input import Input, InputEvent, Press
from game.engine.meter import FrameMeter, Timing
from game.engine.narrator import Narrator
from game.engine.notices import Notices
from game.engine.ports import Host, Received, Screen
from game.engine.rest import Rest
from game.engine.scene import Scene, SceneStack
from game.engine.tasks import Tasks
from game.engine.tween import STEP
from game.engine.ui import Theme, Ui

MOST_STEPS = 5  # Per frame. Past this the game slows down, where it would otherwise spiral.
_PATIENCE = 0.005  # Seconds a frame for new text and icons. The rest come in the next frames.


class Engine:
    def __init__(
        self, host: Host, title: str, bindings: Bindings, art: Art, typeface: Typeface, theme: Theme
    ) -> None:
        os.environ["SDL_RENDER_SCALE_QUALITY"] = "linear"
        os.environ["SDL_RENDER_BATCHING"] = "1"
        hold_back_collections()
        pygame.display.init()
        pygame.font.init()
        pygame.joystick.init()
        self.host, self.theme, self.art = host, theme, art
        self.input = Input(bindings)
        self.stack = SceneStack(self.input)
        self.tasks = Tasks()
        self.spawn = self.tasks.spawn
        self.meter = FrameMeter()
        self.show_meter = False
        self.debugging = False
        self.calm = False  # Whether to keep motion to what play needs.
        self.magnify = 1.0
        self.wording: Callable[[str], str] = str
        self.receive: Callable[[Received], object] = lambda file: None
        self.running = True
        self.screen = host.frames.screen(None)
        self.window = pygame.Window(title, self.screen[:2], resizable=host.frames.resizable)
        self._typeface = typeface
        self.canvas = self._new_canvas()
        self.notices = Notices(self.new_ui())
        self._last: float | None = None
        self._owed = 0.0
        self._narrator = Narrator(host.page.announce)
        self._rest = Rest()
        self._seen: tuple[Scene, Screen] | None = None
        self._entry_open = self._entry_was_open = False

    def new_ui(self) -> Ui:
        return Ui(self.theme, self.input, lambda: self.canvas, self.wording)

    async def run(self) -> None:
        await self.host.frames.run(self.frame)
        await self.tasks.finish(seconds=None)
        self.tasks.reap()

    def frame(self, now: float) -> bool:
        began = time.perf_counter()
        if self.tasks.reap():
            self._rest.stir()
        if pygame.event.get(pygame.QUIT):
            self.running = False
        if received := self.host.page.poll():
            self.receive(received)
            self._rest.stir()
        if typed := self.host.entry.poll():
            self._dispatch(typed)
        for event in self.input.poll((self.canvas.width, self.canvas.height), self.canvas.density):
            self._dispatch(event)
        steps = 0 if self._rest.asleep else self._steps_due(now)
        for _ in range(steps):
            self._step()
        updated = time.perf_counter()
        self._follow(self.host.frames.screen(self.window.size))
        if not (self.screen.lost or self._resting(now)):
            self.draw(_PATIENCE)
            self._narrate()
            self.canvas.renderer.present()
            self._do_chores(began, late=steps > 1)
            self.meter.record(Timing(now, updated - began, time.perf_counter() - updated, steps))
            if self.meter.frames == 1:
                self.host.page.ready(lambda: json.dumps(self.state()))
        return self.running

    def draw(self, patience: float = math.inf) -> None:
        self._entry_was_open, self._entry_open = self._entry_open, False
        self.canvas.begin(self.screen, self.theme.background, self.magnify)
        self.canvas.calm, self.canvas.patience, self.stack.top.timed = self.calm, patience, False
        for scene in self.stack.visible():
            scene.ui.begin()
            scene.draw(self.canvas, self._owed / STEP if scene is self.stack.top else 1.0)
            scene.ui.targets.settle()
        if self._entry_was_open and not self._entry_open:
            self.host.entry.close()
        self.notices.draw()
        if self.show_meter:
            self.meter.draw(self.canvas)

    def place_entry(self, box: Box) -> bool:
        """Keep the system's text field over a box for this frame. Returns whether it is new."""
        css = self.canvas.density / self.screen.ratio
        self.host.entry.place((box.x * css, box.y * css, box.width * css, box.height * css))
        self._entry_open = True
        return not self._entry_was_open

    def screenshot(self) -> pygame.Surface:
        self.draw()  # What has been presented cannot be read back.
        return self.canvas.renderer.to_surface()

    def state(self) -> dict[str, Any]:
        """What an outside observer can know. Positions of targets are in CSS pixels."""
        facts: dict[str, Any] = {"tick": 0, "players": [], "monsters": 0}
        for scene in self.stack.scenes:
            facts |= scene.observe()
        ui, css = self.stack.top.ui, self.canvas.density / self.screen.ratio
        return facts | {
            "scenes": [scene.name for scene in self.stack.scenes],
            "frames": self.meter.frames,
            "text": [text for text in ui.text + self.notices.ui.text if text],
            "focus": ui.targets.focus,
            "targets": [
                {"label": label, "x": box.centerx * css, "y": box.centery * css}
                for box, label, *_ in ui.targets.all
            ],
        }

    def _resting(self, now: float) -> bool:
        """Whether this frame can go undrawn. Also tells the host how long the next may wait."""
        seen = self.stack.top, self.screen
        if seen != self._seen or self.notices.showing or self.input.busy or self.show_meter:
            self._seen = seen
            self._rest.stir()
        wanted = self._rest.follow(self.stack.top, now)
        if self._rest.nap:
            self.host.frames.rest(self._rest.nap)
        if self._rest.asleep:
            self._last = None  # No time is owed on waking.
        return not wanted

    def _do_chores(self, began: float, late: bool) -> None:
        if self.stack.top.interval or self._rest.asleep:
            collect_if_due()
        elif self.canvas.patience <= 0:
            self._rest.stir()
        elif self.canvas.chores:
            self.canvas.patience = math.inf
            self.canvas.chores.fill_frame(began, late)
            self._rest.stir()

    def _narrate(self) -> None:
        top = self.stack.top
        text = top.ui.text if top.narrated else []
        self._narrator.follow(text + self.notices.ui.text, top.ui.targets.focus)

    def _steps_due(self, now: float) -> int:
        elapsed = STEP if self._last is None else max(0.0, now - self._last)
        self._last = now
        steps, self._owed = divmod(self._owed + elapsed, STEP)
        return min(int(steps), MOST_STEPS)

    def _step(self) -> None:
        scene = self.stack.top
        scene.steps += 1
        scene.update()
        self.notices.step()
        if repeat := self.input.end_step():
            self._dispatch(repeat)

    def _dispatch(self, event: InputEvent) -> None:
        scene = self.stack.top
        self._rest.stir()
        if isinstance(event, Press) and event.action == "debug":
            self.debugging = not self.debugging
        elif not scene.ui.targets.handle(event):
            scene.handle(event)

    def _follow(self, screen: Screen) -> None:
        renewed = screen.epoch != self.screen.epoch
        self.screen = screen
        if not self.host.frames.resizable and self.window.size != screen[:2]:
            self.window.size = screen[:2]
        if renewed:
            # A window takes one renderer, so the old one must be freed first.
            self.canvas.forget()
            del self.canvas
            self.canvas = self._new_canvas()

    def _new_canvas(self) -> Canvas:
        renderer = Renderer(self.window, vsync=self.host.frames.resizable, target_texture=True)
        canvas = Canvas(renderer, self.art, self._typeface)
        canvas.begin(self.screen, self.theme.background)
        return canvas
