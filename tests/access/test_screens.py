"""Every screen, and every shipped line, fits on every size of screen and yields to any control."""

import importlib
import os
import pkgutil
from pathlib import Path

import pytest

from game import scenes as all_scenes
from game.engine.input import Press
from game.engine.ports import Screen
from game.host.desktop import CommandLine
from game.scenes.arcade.cabinet import Cabinet
from game.scenes.context import GameScene
from game.scenes.dungeon.scene import DungeonScene
from game.scenes.overlay import Overlay
from tests.access.inspector import Inspector
from tests.access.reach import Trial, plug_in, push, tap
from tests.access.tour import begin, enter_room, open_dialog, shipped_panels, show, tour
from tests.support.keep import play_floor

BASES = {GameScene, Overlay, DungeonScene, Cabinet}
SMALLEST = [(320, 568), (568, 320)]
SIZES = [*SMALLEST, (390, 844), (844, 390), (3840, 2160)]
WAYS_OUT = ("Close", "OK", "Back to town", "Arcade menu")
SHOTS = os.environ.get("KOTOBA_KEEP_SHOTS")  # Set by tools.contact_sheet.


def named(size):
    return "x".join(map(str, size))


def kinds_of_screen():
    """Every scene of the game that is more than a base for others."""
    for module in pkgutil.walk_packages(all_scenes.__path__, "game.scenes."):
        importlib.import_module(module.name)
    kinds = [GameScene]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind for kind in kinds if kind.__module__.startswith("game.")} - BASES


@pytest.mark.parametrize("size", SIZES, ids=named)
def test_every_screen_is_visited_and_legible(library, monkeypatch, size):
    with begin(library, size if SHOTS else SMALLEST[0]) as desk:
        # Only the picture grows: a window of 4K is slow to clear in software.
        desk.frames.resizable, desk.frames.now = True, Screen(*size, 1.0)
        inspector, faults, visited = Inspector(desk, monkeypatch, bool(SHOTS)), [], set()
        for number, name in enumerate(tour(desk), 1):
            visited.add(type(desk.game.stack.top))
            faults += [f"{name}: {fault}" for fault in inspector.faults()]
            if SHOTS:
                desk.screenshot(Path(SHOTS) / f"{named(size)} {number:02} {name}.bmp")
        missed = kinds_of_screen() - visited
        faults += [f"add {kind.__name__} to tests/access/tour.py" for kind in missed]
        assert not faults, "\n".join(faults)


@pytest.mark.parametrize("size", SMALLEST, ids=named)
def test_keys_a_pad_and_a_finger_each_press_everything_on_every_screen(library, monkeypatch, size):
    with begin(library, size) as desk:
        inspector, pad, faults = Inspector(desk, monkeypatch), plug_in(desk), []
        for name in tour(desk):
            if not name.endswith("keyboard"):  # The system has the keys.
                missed = Trial(desk, pad).out_of_reach(inspector.buttons_on_show())
                faults += [f"{name}: {fault}" for fault in missed]
        assert not faults, "\n".join(faults)


def test_a_key_a_pad_and_a_finger_each_close_every_overlay(library, monkeypatch):
    with begin(library, (390, 844)) as desk:
        Inspector(desk, monkeypatch)
        plug_in(desk)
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
        push(desk, 7)
    else:
        targets = {target["label"]: target for target in desk.state["targets"]}
        out = next(targets[label] for label in WAYS_OUT if label in targets)
        tap(desk, out["x"], out["y"])
    desk.frame(0)


def test_a_screen_reader_is_told_all_that_is_written_on_every_screen(library, monkeypatch):
    heard, faults = set(), []
    monkeypatch.setattr(CommandLine, "announce", lambda page, lines: heard.update(lines))
    with begin(library, (390, 844)) as desk:
        Inspector(desk, monkeypatch)
        for name in tour(desk):
            scene = desk.game.stack.top
            told = {*scene.ui.text, scene.ui.targets.focus} - {""}
            if scene.name not in ("world", "dungeon") and not (told and told <= heard):
                faults.append(f"{name}: {told - heard}")
    assert not faults, "\n".join(faults)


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


@pytest.mark.parametrize("size", [*SMALLEST, (844, 390)], ids=named)
def test_no_card_or_button_hides_a_boss_s_choices(library, monkeypatch, size):
    with begin(library, size) as desk:
        Inspector(desk, monkeypatch)
        enter_room(desk, "station-3", 99)
        play_floor(desk, until=lambda state: state["puzzle"], seconds=120)
        desk.engine.input.last_used = "touch"
        desk.wait(1.5)
        scene = desk.game.stack.top
        boxes = {target.label: target.box for target in scene.ui.targets.all}
        choices = [choice.label for choice in scene.stage.choices]
        assert choices
        assert set(choices) <= set(boxes)
        assert not [name for name in choices if boxes["Fire"].collidepoint(boxes[name].center)]
