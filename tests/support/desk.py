"""The whole game in this process, driven by real pygame events on a clock of our own."""

import asyncio
import os
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame

from game import app
from game.engine.ports import Host, Screen, StoreConflictError
from game.engine.tween import STEP
from game.host.desktop import CommandLine, LocalAssets
from game.host.desktop.entry import WindowEntry
from tests.support.shelf import Shelf

ROOT = Path(__file__).resolve().parents[2]
DESKTOP, PHONE = (1280, 720), (390, 844)


class FixedFrames:
    resizable = False

    def __init__(self, size, ratio):
        self.now = Screen(round(size[0] * ratio), round(size[1] * ratio), ratio)
        self.nap = 0.0

    def screen(self, window_size):
        return self.now

    def rest(self, seconds):
        self.nap = seconds


class HeardAudio:
    """Remembers what was asked for."""

    def __init__(self):
        self.effects, self.spoken, self.tracks, self.volumes = [], [], [], {}

    def has(self, name):
        return (ROOT / "assets" / f"{name}.mp3").is_file()

    def preload(self, names):
        pass

    def effect(self, name, volume=1.0):
        self.effects.append(name)

    def speak(self, name, rate=1.0):
        if name:
            self.spoken.append(name)

    def music(self, name, loop=None):
        self.tracks.append(name)

    def set_volume(self, channel, volume):
        self.volumes[channel] = volume


class MemoryStore(dict):
    async def read(self, key):
        return self.get(key)

    async def write(self, records, expected=None):
        if expected and self.get(expected.key) != expected.text:
            raise StoreConflictError
        self.update(records)


class Desk:
    """A player at the game. Pass one `store` to two desks to reload a save."""

    def __init__(self, options=None, size=DESKTOP, ratio=1.0, store=None, root=ROOT, assets=None):
        self.store = MemoryStore() if store is None else store
        self.audio = HeardAudio()
        self.frames = FixedFrames(size, ratio)
        page = CommandLine(options or {})
        assets = assets or LocalAssets(root)
        host = Host(self.frames, assets, self.audio, self.store, page, WindowEntry(), Shelf())
        self._loop = asyncio.new_event_loop()
        asyncio.set_event_loop(self._loop)
        self.game = self._loop.run_until_complete(app.start(host))
        self.game.chance.seed(1)
        self.engine = self.game.engine
        self._clock, self._hurried = 0.0, 0
        pygame.event.clear()
        self.wait(0)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self._run_tasks()
        self._loop.close()
        self.engine.canvas.forget()
        self.engine.window.destroy()

    @property
    def state(self):
        return self.engine.state()

    @property
    def scenes(self):
        return [scene.name for scene in self.engine.stack.scenes]

    @property
    def labels(self):
        return [target.label for target in self.engine.stack.top.ui.targets.all]

    @property
    def text(self):
        return "\n".join(self.state["text"])

    def frame(self, steps=1):
        self._clock += steps * STEP + 1e-9
        self.frames.nap = 0.0
        # Everything is drawn, but clipped to one pixel: filling pixels in software is slow.
        self.engine.canvas.renderer.set_viewport((0, 0, 1, 1))
        self.engine.frame(self._clock)
        self._run_tasks()

    def hurry(self, steps=5):
        """A frame that is seldom drawn, for long stretches in which nothing is to be read."""
        self._hurried += 1
        self.engine.canvas.chores.drop()  # Nobody will look at what they would prepare.
        screen = self.frames.now
        self.frames.now = screen._replace(lost=bool(self._hurried % 10))
        self.frame(steps)
        self.frames.now = screen

    def wait(self, seconds):
        for _ in range(max(1, round(seconds / STEP / 5))):
            self.frame(5 if seconds else 1)

    def until(self, condition, seconds=30, hurrying=False):
        for _ in range(round(seconds / STEP / 5)):
            if condition():
                return
            (self.hurry if hurrying else self.frame)(5)
        raise AssertionError(f"still waiting after {seconds} s, at {self.state}")

    def key(self, name, down):
        """`name` is a KSCAN_ constant's: RETURN, SPACE, LEFT, W."""
        code = getattr(pygame, f"KSCAN_{name}")
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, scancode=code, key=0, mod=0, unicode=""))

    def press(self, *names):
        for name in names:
            self.key(name, True)
            self.key(name, False)
            self.frame()

    def type(self, text):
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.frame()

    def hold(self, name, seconds):
        self.key(name, True)
        self.wait(seconds)
        self.key(name, False)
        self.frame()

    def click_at(self, x, y):
        position = x * self.frames.now.ratio, y * self.frames.now.ratio
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=position, button=1, touch=False))
        self.frame()

    def finger(self, kind, finger, x, y):
        """`kind` is DOWN, MOTION or UP; the place is in CSS pixels."""
        width, height, ratio, *_ = self.frames.now
        place = {"x": x * ratio / width, "y": y * ratio / height}
        pygame.event.post(pygame.Event(getattr(pygame, f"FINGER{kind}"), finger_id=finger, **place))

    def click(self, label):
        self.until(lambda: label in self.labels)
        target = next(target for target in self.state["targets"] if target["label"] == label)
        self.click_at(target["x"], target["y"])

    def screenshot(self, file):
        self.engine.canvas.renderer.set_viewport(None)
        pygame.image.save(self.engine.screenshot(), file)

    def _run_tasks(self):
        self._loop.run_until_complete(asyncio.sleep(0))
