"""Text size, motion, flashes, screen readers and rotation."""

from itertools import pairwise

import pytest

from game.dungeon.damage import damage
from game.dungeon.geometry import TICKS_PER_SECOND
from game.engine.canvas import Canvas
from game.engine.ports import Screen
from game.host.desktop import CommandLine
from game.scenes.talk.cards import Aside
from tests.access.tour import begin, open_dialog, show
from tests.support.desk import PHONE, Desk

FIGHT = {"bench": "60"}


def fighting(**options):
    desk = Desk(FIGHT, **options)
    desk.until(lambda: desk.state["tick"])
    return desk


@pytest.mark.parametrize(("size", "width"), [((1280, 720), 1280 / 1.5), (PHONE, 320)])
def test_text_grows_as_far_as_the_screen_allows_and_clicks_still_land(size, width):
    with Desk(size=size) as desk:
        desk.click("Settings")
        desk.click("Text: less")
        assert desk.engine.canvas.width == pytest.approx(width)
        desk.click("Music: less")
        assert desk.audio.volumes["music"] == 0.5


@pytest.mark.parametrize("calm", [False, True])
def test_the_system_can_ask_for_no_petals_and_no_shaking(monkeypatch, calm):
    drawn = set()
    monkeypatch.setattr(CommandLine, "prefers_calm", lambda page: calm)
    sprite = Canvas.sprite
    monkeypatch.setattr(Canvas, "sprite", lambda *given: drawn.add(given[1]) or sprite(*given))
    with Desk():
        assert ("ui/petal" not in drawn) == calm
    with fighting() as desk:
        camera = desk.engine.stack.top.view.camera
        before = camera.left, camera.top
        camera.shake(9)
        desk.frame(0)
        assert ((camera.left, camera.top) == before) == calm


def test_a_monster_under_constant_fire_flashes_at_most_three_times_a_second():
    with fighting() as desk:
        world = desk.engine.stack.top.dungeon
        monster, flashes = world.monsters[0], set()
        for _ in range(2 * TICKS_PER_SECOND):
            world.tick += 1
            damage(world, monster, 0.001, "shot", None)
            flashes.add(monster.last_flash)
        gaps = [later - sooner for sooner, later in pairwise(sorted(flashes))]
        assert min(gaps) * 3 > TICKS_PER_SECOND


def test_a_screen_reader_hears_each_change_once(monkeypatch):
    heard = []
    monkeypatch.setattr(CommandLine, "announce", lambda page, lines: heard.append(lines))
    with Desk() as desk:
        desk.click("Settings")
        assert {"Settings", "Music", "60%"} <= {line for lines in heard for line in lines}
        heard.clear()
        desk.wait(0.5)
        desk.press("DOWN", "LEFT")
        assert heard == [["Music"], ["50%"]]


def test_turning_the_phone_in_a_fight_changes_nothing_in_it():
    ends = []
    for turned in (PHONE, PHONE[::-1]):
        with fighting(size=PHONE) as desk:
            desk.key("D", True)
            desk.wait(0.3)
            desk.frames.now = Screen(*turned, 1.0)
            desk.wait(0.3)
            ends.append([desk.state[key] for key in ("scenes", "tick", "players", "monsters")])
    assert ends[0] == ends[1]


def test_paper_taller_than_the_screen_is_read_in_parts_by_one_key(library):
    with begin(library, (568, 320)) as desk:
        scene = open_dialog(desk)
        show(scene, Aside(desk.game, scene.ui, "A very long story. " * 30))
        desk.frame()
        assert desk.labels == ["More"]
        while "More" in desk.labels:
            desk.press("SPACE")
        assert desk.labels == ["Next", "Back up"]
