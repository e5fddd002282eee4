"""The page and the desktop game are killed in play, and lose no more than the last action."""

import json
import random
import sys
import time
from collections import Counter
from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from game.content.profile import SAVE_VERSION, Profile
from game.engine.records import seal
from game.story.dialog import Floor, Say
from tests.endurance import victims
from tests.endurance.saves import lasting, moments, save_at
from tests.endurance.size import sized
from tests.endurance.wandering import Wanderer

KILLS = sized(2, 50)
MARK = "last-action"
# Marking the story changes no file: only the game's own saving can carry the mark to one.
BEFORE_THE_LAST_ACTION = f"""{victims.WRITTEN}
before = json.dumps(game.profile.to_data())
game.profile.story.variables[{MARK!r}] = {{number}}
before
"""
IMPORT = """
from game.content.save_file import read_save_file
await game.switch_profile(1, read_save_file("", {save!r}.encode()))
"""

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGKILL")


def check(player, before, number):
    """Returns whether the last action was kept."""
    assert not [text for text in player.state()["text"] if "save" in text.lower()]
    loaded = lasting(json.loads(player.python("json.dumps(game.profile.to_data())")))
    if loaded["variables"].get(MARK) != number:
        assert loaded == before
        return False
    for part in ("variables", "met", "recognising", "producing"):
        assert loaded[part].keys() >= before[part].keys()
    return True


def kill_again_and_again(start):
    chance, outcomes, before = random.Random(1), Counter(), None
    for number in range(KILLS + 1):
        with start(wholly=number % 4 == 1) as (player, kill):
            if before:
                outcomes["kept" if check(player, before, number) else "lost or saved nothing"] += 1
            if number == KILLS:
                break
            if number % 3 == 0:
                kind = Floor if number % 9 == 6 else Say
                _, progress = chance.choice([m for m in moments() if isinstance(m.step, kind)])
                blank = seal(SAVE_VERSION, Profile(progress).to_data())
                player.python(IMPORT.format(save=chance.choice((save_at(progress), blank))))
            player.press("Space")
            wanderer = Wanderer(player, chance)
            for _ in range(chance.randint(1, 6)):
                wanderer.move(wanderer.look())
            state = player.wait_until(lambda state: state["players"] and state["targets"])
            marking = BEFORE_THE_LAST_ACTION.format(number=number + 1)
            before = lasting(json.loads(player.python(marking)))
            player.wait_frames = lambda count=0: None
            wanderer.move(state)
            # From before the game has seen the action until well after its save is written.
            time.sleep(0.004 * 200 ** chance.random())
            assert player.problems == []
            kill()
            print(".", end="", flush=True)
    print(f"\n{KILLS} kills. The last action: {dict(outcomes)}")


def test_the_desktop_game(tmp_path):
    kill_again_and_again(partial(victims.desktop, tmp_path))


def test_the_page(url, tmp_path):
    with (
        sync_playwright() as playwright,
        closing(victims.Pages(playwright, url, tmp_path)) as pages,
    ):
        kill_again_and_again(pages.start)
