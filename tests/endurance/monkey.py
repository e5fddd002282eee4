"""Random input of every kind, posted as SDL's own events."""

from collections import Counter
from datetime import timedelta

import pygame

from game.dungeon.bot import Bot
from game.dungeon.commands import FIRE, POTION, direction_in
from game.engine.input import Device
from tests.journal.learner import NOW

_KEYS = ["W", "A", "S", "D", "UP", "LEFT", "DOWN", "RIGHT", "SPACE", "RETURN", "RSHIFT", "E"]
_RARE_KEYS = ["ESCAPE", "BACKSPACE", "TAB", "H", "J", "M", "Q", "R", "T", "F1", "KP_ENTER", "Z"]
_COMPASS = ("W", "WD", "D", "DS", "S", "SA", "A", "AW")
_TEXTS = (
    "a",
    "sushi",
    "n",
    "ねこです",
    "学校[がっこう]",
    " ",
    "{x}",
    "ｽｼ",
    "🍣",
    "\u3099",
    "ー" * 300,
)
_SCREENS = ((320, 568, 1), (568, 320, 1), (390, 844, 1), (700, 420, 1.25), (1280, 720, 1))
_SLIVERS = ((1, 1, 1), (150, 90, 1), (900, 40, 1), (40, 700, 2))  # As when a window is dragged.
_LEAVING = ("Quit to title", "Title", "Back to town", "Close")


class Pad:
    def __init__(self):
        self.axes = [0.0, 0.0]

    def get_numaxes(self):
        return 2

    def get_axis(self, number):
        return self.axes[number]

    def get_numhats(self):
        return 0


class Monkey:
    """It likes buttons that it has seldom pressed. With `skill`, it mostly fights as a bot would,
    since nothing else comes to the end of a floor."""

    def __init__(self, desk, chance, files, skill=0.0, pressed=None):
        self._desk, self._chance, self._files, self._skill = desk, chance, files, skill
        self._pressed = Counter() if pressed is None else pressed
        self._held, self._pad, self._now = set(), Pad(), NOW
        self._bot = self._dungeon = self._scene = None
        desk.game.now = lambda: self._now
        desk.engine.host.page.pick_file = self._drop
        self._moves = {
            self._choose: 300,
            self._key: 300,
            self._rare_key: 50,
            self._use_pad: 80,
            self._mouse: 60,
            self._touch: 100,
            self._type: 50,
            self._look_away: 3,
            self._glance_at_geometry: 1,
            self._change_clock: 3,
            self._resize: 1,
            self._lose_graphics: 0.5,
            self._drop: 2,
        }

    def play(self, steps):
        """One frame, after none, one or several moves."""
        desk, chance = self._desk, self._chance
        self._now += timedelta(seconds=steps / 60)
        if desk.scenes[-1] == "dungeon" and chance.random() < self._skill:
            self._fight()
            desk.hurry(steps)
            return
        count = chance.choices((0, 1, 2, 4), (70, 24, 4, 2))[0]
        for move in chance.choices(list(self._moves), list(self._moves.values()), k=count):
            move()
        # Drawing is most of the cost, so it follows only some of the moves.
        arrived, self._scene = self._scene is not desk.engine.stack.top, desk.engine.stack.top
        (desk.frame if arrived or chance.random() < count / 4 else desk.hurry)(steps)

    def _fight(self):
        scene, state = self._desk.engine.stack.top, self._desk.state
        if state.get("walking") or not state["players"]:
            self._hold(())
        elif puzzle := state.get("puzzle"):
            self._hold(())
            self._desk.frame(0)
            self._choose(puzzle["right"])
        elif "way" in state:
            hero = state["players"][0]
            x, y = state["way"][0] - hero["x"], state["way"][1] - hero["y"]
            ways = ("D", x), ("A", -x), ("S", y), ("W", -y)
            self._hold(["SPACE", *(key for key, far in ways if far > 7)])
        else:
            if self._dungeon is not scene.dungeon:
                self._dungeon, self._bot = scene.dungeon, Bot(scene.dungeon.heroes[0].player)
            command = self._bot.command(scene.dungeon)
            way = _COMPASS[direction_in(command)] if direction_in(command) >= 0 else ""
            self._hold([*way, *["SPACE"] * bool(command & FIRE), *["E"] * bool(command & POTION)])

    def _hold(self, keys):
        for key in sorted(self._held ^ set(keys)):
            self._desk.key(key, key in keys)
        self._held = set(keys)

    def _choose(self, among=None):
        kind = type(self._desk.engine.stack.top).__name__
        targets = [t for t in self._desk.state["targets"] if among is None or t["label"] in among]
        if not targets:
            return
        weights = [
            (0.1 if t["label"] in _LEAVING else 1) / (1 + self._pressed[kind, t["label"]]) ** 0.5
            for t in targets
        ]
        (target,) = self._chance.choices(targets, weights)
        self._pressed[kind, target["label"]] += 1
        place, by_finger = (target["x"], target["y"]), self._chance.random() < 0.5
        for phase in ("DOWN", "UP"):
            if by_finger:
                self._desk.finger(phase, 9, *place)
            else:
                self._post_mouse(f"BUTTON{phase}", place)

    def _key(self):
        self._hold(self._held ^ {self._chance.choice(_KEYS)})

    def _rare_key(self):
        key = self._chance.choice(_RARE_KEYS)
        self._desk.key(key, True)
        self._desk.key(key, False)

    def _use_pad(self):
        chance, number = self._chance, self._chance.randrange(3)
        # SDL's dummy driver has no pad to open, so this stands for its JOYDEVICEADDED.
        self._desk.game.input.devices.setdefault(f"pad-{number}", Device(self._pad))
        self._pad.axes = [chance.choice((0, 0, 0, chance.uniform(-1, 1))) for _ in "xy"]
        kinds = pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYDEVICEREMOVED
        (kind,) = chance.choices(kinds, (4, 6, 1))
        _post(kind, instance_id=number, button=chance.randrange(10))

    def _mouse(self):
        self._post_mouse(
            self._chance.choice(("BUTTONDOWN", "BUTTONUP", "MOTION")), self._anywhere()
        )

    def _post_mouse(self, kind, place):
        position = [side * self._desk.frames.now.ratio for side in place]
        _post(getattr(pygame, f"MOUSE{kind}"), pos=position, button=1, touch=False)

    def _touch(self):
        kind = self._chance.choice(("DOWN", "MOTION", "UP", "UP"))
        self._desk.finger(kind, self._chance.randrange(3), *self._anywhere())

    def _anywhere(self):
        width, height, ratio, *_ = self._desk.frames.now
        return [self._chance.uniform(-0.05, 1.05) * side / ratio for side in (width, height)]

    def _type(self):
        kind = self._chance.choice((pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING))
        _post(kind, text=self._chance.choice(_TEXTS), start=0, length=0)
        if kind == pygame.TEXTEDITING:
            _post(kind, text="", start=0, length=0)

    def _look_away(self):
        _post(pygame.WINDOWFOCUSLOST)

    def _glance_at_geometry(self):
        self._desk.press("GRAVE", "GRAVE")

    def _change_clock(self):
        self._now += timedelta(days=self._chance.choice((-400, -1, 0.01, 1, 3, 400)))

    def _resize(self):
        frames, sliver = self._desk.frames, self._chance.random() < 0.3
        if sliver:
            frames.now = self._screen(_SLIVERS)
            self._desk.frame()
        frames.now = self._screen(_SCREENS)

    def _lose_graphics(self):
        frames = self._desk.frames
        frames.now = frames.now._replace(epoch=frames.now.epoch + 1)
        self._desk.frame()

    def _screen(self, sizes):
        width, height, ratio = self._chance.choice(sizes)
        size = {"width": round(width * ratio), "height": round(height * ratio)}
        return self._desk.frames.now._replace(**size, ratio=ratio)

    def _drop(self):
        _post(pygame.DROPFILE, file=str(self._chance.choice(self._files)))


def _post(kind, **facts):
    pygame.event.post(pygame.Event(kind, **facts))
