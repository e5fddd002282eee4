from tests.support.page_story import FAST_CLOCK
from tools.pilot import fight_through, read_on, read_until


def answer(player, *choices):
    for choice in choices:
        read_on(player, choice)
        player.choose(choice)


def test_the_opening_from_train_to_homecoming_by_keys_and_mouse(desktop):
    desktop.page.add_init_script(FAST_CLOCK)
    player = desktop.open()
    answer(player, "Story", "Train")
    read_on(player, "Paw")
    start = player.state()["players"][0]["y"]
    with player.holding("ArrowDown"):
        player.wait_until(lambda state: state["players"][0]["y"] > start)
    answer(player, "Paw", "こんにちは。", "い")
    player.wait_text("いしです")
    answer(player, "い")
    player.wait_text("Wanted: すし")
    answer(player, "す", "いただきます！")

    read_until(player, "world")
    before = player.state()["players"]
    player.wait_frames(10)
    player.open().choose("Continue")
    assert player.wait_scene("world")["players"] == before

    answer(player, "Paw", "い", "す", "OK")
    answer(player, "Paw")
    read_until(player, "dungeon")
    assert fight_through(player) >= 15

    answer(player, "Paw")
    read_on(player, "いす")
    assert "You can read" in player.state()["text"]
    answer(player, "I'm new")
    player.wait_text("Ask Hana about the cat")
    assert any("/voice/" in request for request in player.requests)
