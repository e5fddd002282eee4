from tests.support.page_story import FAST_CLOCK
from tools.pilot import answer, fight_through, labels, read_on, read_until


def follow_the_paw(player, scene):
    """It moves with the camera, so a click can miss it."""

    def arrived(state):
        return scene in state["scenes"]

    for _ in range(40):
        state = player.wait_until(lambda now: arrived(now) or {"Paw", "Next"} & set(labels(now)))
        if arrived(state):
            return
        target = next(each for each in state["targets"] if each["label"] in ("Paw", "Next"))
        player.point_at((target["x"], target["y"]))
        player.wait_frames(10)
    raise AssertionError(f"the paw never led to {scene}: {state}")


def test_the_opening_from_train_to_homecoming_by_keys_and_mouse(desktop):
    desktop.page.add_init_script(FAST_CLOCK)
    player = desktop.open()
    answer(player, "Story", "Train")
    read_on(player, "Paw")
    start = player.state()["players"][0]["y"]
    with player.holding("ArrowDown"):
        player.wait_until(lambda state: state["players"][0]["y"] > start)
    follow_the_paw(player, "dialog")
    answer(player, "こんにちは。", "い")
    player.wait_text("いしです")
    answer(player, "い")
    player.wait_text("Wanted: すし")
    answer(player, "す", "いただきます！")

    read_until(player, "world")
    before = player.state()["players"]
    player.wait_frames(10)
    player.open().choose("Continue")
    assert player.wait_scene("world")["players"] == before

    follow_the_paw(player, "dialog")
    answer(player, "い", "す", "OK")
    read_until(player, "world")
    follow_the_paw(player, "dungeon")
    assert fight_through(player) >= 15

    read_until(player, "world")
    follow_the_paw(player, "dialog")
    read_on(player, "いす")
    assert "You can read" in player.state()["text"]
    answer(player, "I'm new")
    player.wait_text("Ask Hana about the cat")
    assert any("/voice/" in request for request in player.requests)
