"""Every screen, and every shipped line, fits on every size of screen and yields to any control."""

import os
from pathlib import Path

import pygame
import pytest

from game.engine.input import DIRECTIONS, Device, Press
from game.engine.ports import Screen
from game.engine.targets import Targets
from game.scenes.overlay import Overlay
from tests.access.inspector import Inspector
from tests.access.tour import begin, open_dialog, shipped_panels, show, tour

SMALLEST = [(320, 568), (568, 320)]
SIZES = [*SMALLEST, (390, 844), (844, 390), (3840, 2160)]
WAYS_OUT = ("Close", "OK", "Back to town", "Arcade menu")
SHOTS = os.environ.get("KOTOBA_KEEP_SHOTS")  # Set by tools.contact_sheet.


def named(size):
    return "x".join(map(str, size))


def out_of_reach(scene):
    """The targets to which no run of arrow presses leads, and for which no other key stands."""
    walker = Targets(lambda cue: None)
    walker.all = [t._replace(adjust=t.adjust and str) for t in scene.ui.targets.all]
    reached = [scene.ui.targets.focus]
    for label in reached:
        for way in DIRECTIONS:
            walker.focus = label
            walker.handle(Press(way, ""))
            if walker.focus not in reached:
                reached.append(walker.focus)
    if scene.name in ("world", "dungeon"):  # There one walks up to things.
        return []
    spared = ("Close", ": less", ": more")
    return [t.label for t in walker.all if t.label not in reached and not t.label.endswith(spared)]


@pytest.mark.parametrize("size", SIZES, ids=named)
def test_every_screen_is_legible_and_within_reach(library, monkeypatch, size):
    with begin(library, size if SHOTS else SMALLEST[0]) as desk:
        # Only the picture grows: a window of 4K is slow to clear in software.
        desk.frames.resizable, desk.frames.now = True, Screen(*size, 1.0)
        inspector, faults, visited = Inspector(desk, monkeypatch, bool(SHOTS)), [], 0
        for visited, name in enumerate(tour(desk), 1):
            found = inspector.faults() + [f"no key: {t}" for t in out_of_reach(desk.game.stack.top)]
            faults += [f"{name}: {fault}" for fault in found]
            if SHOTS:
                desk.screenshot(Path(SHOTS) / f"{named(size)} {visited:02} {name}.bmp")
        assert not faults, "\n".join(faults)
        assert visited > 45


def test_a_key_a_pad_and_a_finger_each_close_every_overlay(library, monkeypatch):
    with begin(library, (390, 844)) as desk:
        Inspector(desk, monkeypatch)
        desk.engine.input.devices["pad-7"] = Device()
        stack, stuck = desk.game.stack, []
        for name in tour(desk):
            scenes = list(stack.scenes)
            for way in ("key", "pad", "finger") if isinstance(stack.top, Overlay) else ():
                _leave(desk, way)
                stuck += [(name, way)] * (stack.top is scenes[-1])
                stack.scenes[:] = scenes
                desk.frame()
        assert not stuck


def _leave(desk, way):
    if way == "key":
        desk.press("ESCAPE")
    elif way == "pad":
        for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            pygame.event.post(pygame.Event(kind, instance_id=7, button=7))
    else:
        targets = {target["label"]: target for target in desk.state["targets"]}
        out = next(targets[label] for label in WAYS_OUT if label in targets)
        for kind in ("DOWN", "UP"):
            desk.finger(kind, 1, out["x"], out["y"])
    desk.frame(0)


@pytest.mark.parametrize("size", SMALLEST, ids=named)
def test_every_shipped_line_card_and_question_fits(library, monkeypatch, size):
    with begin(library, size) as desk:
        game, faults = desk.game, []
        game.settings.romaji = game.settings.furigana = "on"
        game.profile.story.variables |= dict.fromkeys(list(library.items)[:6], 1)
        inspector, scene = Inspector(desk, monkeypatch), open_dialog(desk)
        for kind, place, panel in shipped_panels(game, scene.ui):
            show(scene, panel)
            panel.handle(Press("translate", ""))  # With the English, it is at its largest.
            scene.ui.begin()
            scene.draw(desk.engine.canvas, 1.0)
            faults += [f"{kind} {place}: {fault}" for fault in inspector.faults()[:2]]
        assert not faults, "\n".join(faults)
