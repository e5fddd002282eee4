"""Keys, pads and thumbs in a dungeon."""

import pygame
import pytest

from game.engine.input import Device
from game.scenes import routes
from tests.support.desk import PHONE

HALL = "\n".join(["." * 40] * 4 + ["." * 20 + "@" + "." * 18 + ">"] + ["." * 40] * 4)


def xs(desk):
    return [player["x"] for player in desk.state["players"]]


def place_of(desk, label):
    target = next(each for each in desk.state["targets"] if each["label"] == label)
    return target["x"], target["y"]


def test_a_lone_player_has_both_halves_of_the_keyboard(play):
    desk = play(HALL)
    [start] = xs(desk)
    desk.hold("RIGHT", 0.5)
    assert xs(desk)[0] > start + 80
    desk.hold("A", 1)
    assert xs(desk)[0] < start - 80


def test_a_friend_joins_by_firing_takes_the_arrows_and_can_leave(play):
    desk = play(HALL)
    desk.press("RSHIFT")
    first, second = xs(desk)
    desk.hold("RIGHT", 0.5)
    assert xs(desk)[0] == first and xs(desk)[1] > second
    desk.press("ESCAPE")
    desk.click("Naginata leaves")
    desk.hold("RIGHT", 0.5)
    assert len(xs(desk)) == 1 and xs(desk)[0] > first


def test_a_pad_joins_and_its_hero_goes_when_it_is_unplugged(play):
    desk = play(HALL)
    desk.press("W")
    desk.game.input.devices["pad-7"] = Device()
    pygame.event.post(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=7, button=0))
    desk.frame()
    assert len(xs(desk)) == 2
    pygame.event.post(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=7))
    desk.frame()
    assert len(xs(desk)) == 1


def test_the_camera_holds_heroes_who_part(play):
    desk = play(HALL, PHONE)
    desk.press("RSHIFT")
    desk.key("A", True)
    desk.hold("RIGHT", 3)
    left, right = xs(desk)
    camera = desk.engine.stack.top.view.camera
    assert right - left > 700
    assert camera.left < left and right < camera.left + camera.width


def test_two_thumbs_work_together_and_apart(play):
    desk = play(HALL, PHONE)
    desk.finger("DOWN", 1, 100, 600)
    desk.finger("MOTION", 1, 50, 600)
    desk.finger("DOWN", 2, *place_of(desk, "Fire"))
    desk.wait(0.2)
    assert desk.engine.stack.top.dungeon.shots[0].dx < 0
    [before] = xs(desk)
    desk.finger("UP", 2, 0, 0)
    desk.wait(0.3)
    assert xs(desk)[0] < before
    desk.finger("UP", 1, 50, 600)
    desk.frame()
    stopped = xs(desk)
    desk.wait(0.3)
    assert xs(desk) == stopped


def test_the_briefest_tap_uses_a_potion_even_in_slowed_time(play):
    desk = play("@p.#.z.>", PHONE)
    desk.finger("DOWN", 2, 100, 600)
    desk.finger("MOTION", 2, 150, 600)
    desk.wait(0.5)
    desk.engine.stack.top.pace = 0.1
    desk.finger("DOWN", 1, *place_of(desk, "Potion"))
    desk.finger("UP", 1, 0, 0)
    desk.wait(0.5)
    assert desk.state["monsters"] == 0
    assert "sound/magic" in desk.audio.effects


def test_losing_focus_pauses_and_lets_go_of_the_keys(play):
    desk = play(HALL)
    desk.key("RIGHT", True)
    desk.frame()
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    tick, before = desk.state["tick"], xs(desk)
    desk.wait(0.5)
    assert (desk.scenes, desk.state["tick"]) == (["dungeon", "menu"], tick)
    desk.click("Resume")
    desk.wait(0.5)
    assert xs(desk) == before


def test_a_lost_run_is_saved_as_a_file_that_plays_back_the_same(play, tmp_path):
    desk = play("ZZZZZ\n.....\nzz@zz\n.....\n>zzzz")
    desk.hold("SPACE", 1)
    desk.until(lambda: desk.state["players"][0]["health"] == 0)
    assert "sound/low-health" in desk.audio.effects
    desk.wait(0.7)
    desk.press("SPACE", "RIGHT", "SPACE")
    assert desk.scenes == ["dungeon"] and desk.state["players"][0]["health"] == 0
    desk.press("RETURN")
    assert "Game over" in desk.text
    desk.click("Save replay")
    routes.play_file(desk.game, tmp_path / "mine-replay.json")
    desk.until(lambda: desk.scenes == ["dungeon"])
    watched = desk.engine.stack.top.dungeon
    desk.until(lambda: desk.scenes == ["menu"])
    assert watched.heroes[0].health == 0


@pytest.mark.parametrize("size", [(1280, 720), PHONE, (844, 390)])
def test_everything_is_drawn_again_after_the_textures_are_lost(play, size):
    desk = play(
        "#####.####\n#@hxabckp$\n#+%^^|...>\n##########\n#GDOWZTL.#\n#gdowztl..\n"
        + "....B.....\n"
        + "..........\n" * 2,
        size,
    )
    desk.wait(3)

    def picture():
        desk.engine.canvas.renderer.set_viewport(None)
        return desk.engine.screenshot()

    before = picture()
    desk.engine.canvas.forget()
    assert pygame.transform.average_color(picture()) == pytest.approx(
        pygame.transform.average_color(before), abs=1
    )
    assert "The Bone Shōgun" in desk.text
