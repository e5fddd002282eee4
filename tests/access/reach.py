"""Tries every target of a screen by real keys, by a pad and by a finger, without its effect."""

from functools import partial

import pygame

from game.engine.input import DIRECTIONS, Device

PAD = 7
# What stands for a target that never takes the focus. Each has a test of its own.
SHORTCUTS = {
    "Close": "menu",
    "Menu": "menu",
    "Journal": "journal",
    "Look up": "journal",
    "Map": "map",
    "Next step": "spell",
    "Errand": "replay",
    "Outlines": "translate",
    "English": "translate",
    "Again": "replay",
    "Slowly": "replay",
}


class Pad:
    """A pad's stick; its buttons arrive as events."""

    axes = (0.0, 0.0)

    def get_numaxes(self):
        return 2

    def get_numhats(self):
        return 0

    def get_axis(self, axis):
        return self.axes[axis]


def plug_in(desk):
    desk.engine.input.devices[f"pad-{PAD}"] = device = Device(Pad())
    return device.pad


def push(desk, button):
    for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        pygame.event.post(pygame.Event(kind, instance_id=PAD, button=button))
    desk.frame(0)


def tap(desk, x, y):
    for kind in ("DOWN", "UP"):
        desk.finger(kind, 1, x, y)
    desk.frame(0)


class Trial:
    """One screen as last drawn. Nothing is drawn or stepped while it is tried."""

    def __init__(self, desk, pad):
        self.desk, self.pad, self.pressed = desk, pad, set()
        self.targets = desk.engine.stack.top.ui.targets
        self.dummies = [
            target._replace(
                press=partial(self.pressed.add, target.label),
                adjust=target.adjust and partial(self._adjusted, target.label),
            )
            for target in self.targets.all
        ]

    def out_of_reach(self, wanted):
        """For each way of playing, the labels among `wanted` that it cannot press."""
        desk, focus, used = self.desk, self.targets.focus, self.desk.engine.input.last_used
        screen, desk.frames.now = desk.frames.now, desk.frames.now._replace(lost=True)
        found, focusable = [], {target.label for target in self.dummies if target.focusable}
        for way, play in ("keys", self._keys), ("pad", self._pad), ("finger", self._finger):
            self.pressed.clear()
            self.targets.focus = focus
            play(wanted)
            spared = set() if way == "finger" else SHORTCUTS.keys() - focusable
            found += [f"not by {way}: {w}" for w in wanted if w not in {*self.pressed, *spared}]
        desk.frames.now, self.targets.focus, desk.engine.input.last_used = screen, focus, used
        desk.engine.input.forget_taps()
        desk.frame(0)
        return found

    def _adjusted(self, label, step):
        self.pressed.add(f"{label}: {'more' if step > 0 else 'less'}")

    def _keys(self, wanted):
        def strike(name):
            self.desk.key(name, True)
            self.desk.key(name, False)
            self.desk.frame(0)

        if "Type your answer" in wanted:
            strike("TAB")  # Out of the field, which would take the arrows.
        self._explore(lambda way: strike(way.upper()), partial(strike, "RETURN"))

    def _pad(self, wanted):
        def lean(way):
            for self.pad.axes in DIRECTIONS[way], (0, 0):
                self.desk.frame(0)

        self.targets.all, focus = self.dummies, self.targets.focus
        lean("up")  # On Arcade's menu a pad that has never steered is a friend's, and A joins.
        self.targets.focus = focus
        self._explore(lean, partial(push, self.desk, 0))

    def _finger(self, wanted):
        css = self.desk.engine.canvas.density / self.desk.frames.now.ratio
        for target in self.dummies:
            if target.label in wanted:
                self.targets.all = self.dummies
                # A stepper is tapped on its name, clear of its own arrows.
                x = target.box.left + 8 if target.adjust else target.box.centerx
                tap(self.desk, x * css, target.box.centery * css)

    def _explore(self, move, confirm):
        reached = [self.targets.focus] if self.targets.focus else []
        for label in reached:
            for act in (confirm, *(partial(move, way) for way in DIRECTIONS)):
                self.targets.all, self.targets.focus = self.dummies, label
                act()
                if self.targets.focus not in reached:
                    reached.append(self.targets.focus)
