"""A little of everything in the browsers that the other tests do not use."""

import pytest

from tests.browser.test_access import ASK
from tests.browser.test_lists import DROP
from tests.browser.test_opening import answer
from tests.endurance.size import FULL
from tests.support.page_story import PageReader
from tools.endurance import PICTURES
from tools.pilot import read_on, read_until
from tools.player import FIND_GAME

FETCH = "from game.content.library import FOLDERS; await game.assets.fetch(*FOLDERS)"

pytestmark = pytest.mark.skipif(not FULL, reason="installing the browsers takes too long")


@pytest.fixture(params=["firefox", "webkit"])
def player(request, url):
    from tests.endurance import webdriver

    with webdriver.empty_room() as room, getattr(webdriver, request.param)(room) as driver:
        print(f"\n{driver.name} {driver.capabilities['browserVersion']}")
        driver.set_window_size(560, 460)
        player = webdriver.DrivenPlayer(driver, url, room)
        yield player
        assert player.problems == []


def look(player, scene):
    PICTURES.mkdir(parents=True, exist_ok=True)
    player.screenshot(PICTURES / f"{player.driver.name}-{scene}.png")


def test_the_story_starts_sounds_and_survives_a_reload(player):
    player.open().wait_for("getComputedStyle(cover).visibility == 'hidden'")
    look(player, "menu")
    assert player.room.loudness() == 0
    answer(player, "Story", "Train")
    player.wait_until(lambda state: player.room.loudness() > 0.02, "sound")

    read_until(player, "world")
    start = player.state()["players"]
    with player.holding("ArrowDown"):
        player.wait_until(lambda state: state["players"] != start)
    player.choose("Paw")
    read_on(player, "こんにちは。")
    look(player, "dialog")
    PageReader(player).play_until("fed")
    player.wait_frames(10)
    before = player.state()["players"]
    player.open().choose("Continue")
    assert player.wait_scene("world")["players"] == before


def test_arcade_typing_and_a_dropped_list(player):
    player.open("?mode=arcade&level=high-water&hero=elf&seed=5")
    start = player.wait_until(lambda state: state["tick"])["players"][0]
    with player.holding("ArrowRight"):
        player.wait_until(lambda state: state["players"][0]["x"] > start["x"])
    with player.holding("Space"):
        player.wait_frames(10)
        look(player, "arcade")

    player.python(FIND_GAME + FETCH + ASK)
    player.wait_for("document.activeElement.id == 'entry'")
    player.page.keyboard.type("wasabi")
    player.wait_text("わさび")
    player.press("Enter")
    assert player.python("answers") == ["wasabi"]
    player.page.evaluate(DROP, ["dropped.csv", "憂鬱,ゆううつ,gloom"])
    player.wait_text("gloom")
    player.wait_until(lambda state: player.python("'鬱' in game.engine.canvas.typeface.borrowed"))
    player.wait_frames(4)
    look(player, "list")
