"""Two or more at one screen, from the menu to the results."""

import pygame

from game.dungeon import script
from tests.access.reach import PAD, plug_in, push, tap
from tests.arcade.test_playing import HALL, place_of, xs
from tests.support.desk import PHONE

A, B = 0, 1


def at_menu(desk, **keywords):
    player = desk(**keywords)
    player.click("Arcade")
    player.until(lambda: "Training" in player.labels)
    return player


def train(desk):
    desk.click("Training")
    desk.click("Go")
    desk.wait(0.1)
    return desk.engine.stack.top.dungeon


def kinds(dungeon):
    return [hero.kind for hero in dungeon.heroes]


def fell(dungeon, *heroes):
    for hero in heroes:
        script.hurt_hero(dungeon, hero, 1e6, "test")


def take_stairs(desk, dungeon, key):
    for hero in dungeon.heroes:
        dungeon.relocate(hero, dungeon.exits[0].x, dungeon.exits[0].y + 20)
    desk.hold(key, 0.2)
    desk.until(lambda: desk.scenes == ["dungeon", "help"], hurrying=True)
    desk.click("Go")
    return desk.engine.stack.top.dungeon


def test_friends_choose_heroes_learn_their_keys_and_stay_together(desk):
    player = at_menu(desk)
    player.press("RSHIFT", "RSHIFT", "LEFT")
    assert player.scenes == ["menu"] and "Ninja\n2: Arrows" in player.text
    player.click("Ninja")
    assert "Ninja\n1: WASD" in player.text and "Samurai\n2: Arrows" in player.text
    dungeon = train(player)
    assert kinds(dungeon) == ["elf", "warrior"]
    assert "Move\nWASD" in player.text and "Fire\nRight Shift" in player.text

    dungeon = take_stairs(player, dungeon, "UP")
    assert list(player.game.profile.arcade.bests) == ["normal, 2 players"]
    total = sum(hero.score for hero in dungeon.heroes)
    fell(dungeon, *dungeon.heroes)
    player.until(lambda: "Play again" in player.labels, hurrying=True)
    assert f"Together {total:,}. High score 10,000" in player.text
    player.click("Arcade menu")
    player.until(lambda: "Samurai\n2: Arrows" in player.text)
    player.press("BACKSPACE")
    assert "Training" in player.labels and "2: Arrows" not in player.text


def test_a_pad_is_a_friend_unless_it_has_steered_the_menu(desk):
    player = at_menu(desk)
    pad = plug_in(player)
    push(player, A)
    assert "1: Keys" in player.text and "2: Pad" in player.text
    push(player, B)
    for pad.axes in (1, 0), (0, 0):
        player.frame()
    push(player, A)
    player.until(lambda: "Go" in player.labels)
    assert len(xs(player)) == 1


def test_when_the_leaders_pad_is_unplugged_a_friend_leads(desk):
    player = at_menu(desk)
    pad = plug_in(player)
    for pad.axes in (1, 0), (0, 0):
        player.frame()
    player.press("SPACE", "RIGHT")
    assert "Onmyōji\n2: Keys" in player.text
    pygame.event.post(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=PAD))
    player.frame()
    assert kinds(train(player)) == ["wizard"]


def test_the_arrows_work_a_level_after_a_friend_has_left(desk):
    player = at_menu(desk)
    player.press("RSHIFT")
    dungeon = train(player)
    player.press("ESCAPE")
    player.click("Naginata leaves")
    take_stairs(player, dungeon, "W")
    before = player.state["players"][0]
    player.hold("RIGHT", 0.2)
    assert xs(player)[0] > before["x"]


def test_thumbs_keep_their_buttons_beside_a_pad(play):
    desk = play(HALL, PHONE)
    tap(desk, *place_of(desk, "Fire"))
    desk.frame()
    plug_in(desk)
    push(desk, A)
    desk.wait(0.5)
    assert len(xs(desk)) == 2 and "Fire" in desk.labels and "Move\nStick" in desk.text


def test_friends_are_told_of_magic_the_leash_and_a_fall(play):
    desk = play("." * 20 + "@p" + "." * 18 + ">")
    desk.game.profile.arcade.explained.append("sharing")
    desk.press("RSHIFT")
    desk.hold("RIGHT", 0.3)
    assert "Naginata has magic! Press Enter" in desk.text
    desk.key("A", True)
    desk.key("RIGHT", True)
    desk.until(lambda: "no further apart" in desk.text, hurrying=True)
    desk.key("A", False)
    desk.key("RIGHT", False)
    scene = desk.engine.stack.top
    fallen = scene.dungeon.heroes[1]
    fell(scene.dungeon, fallen)
    desk.wait(1)
    assert "Naginata is down!" in desk.text
    assert scene.view.camera.sees(fallen.x, fallen.y, fallen.x, fallen.y)


def test_heroes_on_one_spot_are_drawn_side_by_side(play, monkeypatch):
    desk = play(HALL)
    desk.press("RSHIFT")
    desk.wait(0.5)
    drawn = []
    monkeypatch.setattr(
        "game.view.dungeon.lens.Lens.figure", lambda _, art, x, *rest: drawn.append(x)
    )
    desk.frame()
    assert len(set(xs(desk))) == 1 and max(drawn) - min(drawn) > 25
