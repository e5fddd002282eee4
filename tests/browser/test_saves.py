"""Bad days for a save, in a real IndexedDB."""

import json
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from game.engine.records import seal, unseal
from tests.browser.test_opening import answer
from tests.endurance.victims import SMALL, WRITTEN
from tests.support.page_story import FAST_CLOCK
from tools.pilot import labels, read_on
from tools.player import FIND_GAME, Player

STORE = "game.engine.host.store"

FILL = f"""
import os
from game.engine.ports import StoreError
size = 2**21
while size > 8:
    try:
        await {STORE}.write({{os.urandom(8).hex(): os.urandom(size).hex()}})
    except StoreError:
        size //= 8
"""


def set_quota(player, size):
    origin = "{}://{}".format(*urlsplit(player.url))
    player.devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": size})


@pytest.fixture
def player(new_player):
    """Off the train, with a save and one before it."""
    player = new_player(SMALL)
    set_quota(player, 16_000_000)  # First, since the browser remembers for a while what is free.
    player.page.context.add_init_script(FAST_CLOCK)
    answer(player.open(), "Story", "Train")
    read_on(player, "Menu")
    player.python(FIND_GAME)
    return player


def stored(player, key="profile-1"):
    return player.python(f"{FIND_GAME}{WRITTEN}await {STORE}.read({key!r})")


def greet(player):
    answer(player, "Paw", "こんにちは。")
    read_on(player, "い")


def test_a_stale_tab_writes_over_nothing_and_says_so(player):
    same_profile = SimpleNamespace(new_context=lambda **options: player.page.context)
    other = Player(same_profile, player.url, SMALL).open("?mode=story")
    greet(other)
    ahead = stored(other)
    other.page.close()
    player.choose("Paw")
    assert "Continue" in labels(player.wait_until(lambda state: "Continue" in labels(state)))
    player.wait_text("another tab")
    assert stored(player) == ahead
    player.choose("Continue")
    read_on(player, "い")


def test_with_storage_full_the_last_save_stands_and_saving_resumes(player):
    player.wait_target("Paw")
    before = stored(player)
    player.python(FILL)
    set_quota(player, 1)
    player.choose("Paw")
    player.wait_text("could not be saved")
    answer(player, "こんにちは。")
    read_on(player, "い")
    assert stored(player) == before
    set_quota(player, 10**9)
    player.choose("い")
    player.wait_text("いしです")
    assert "word:ishi" in stored(player)


def test_a_corrupt_or_newer_record_is_kept_and_the_player_told(player):
    good, cut = stored(player, "profile-1.previous"), stored(player)[:-9]
    player.python(f"await {STORE}.write({{'profile-1': {cut!r}}})")
    player.open().wait_text("the one before it has been loaded")
    assert stored(player, "profile-1.damaged") == cut
    assert json.loads(player.python("json.dumps(game.profile.to_data())")) == unseal(good)[1]

    player.python(f"await {STORE}.write({{'profile-1': {seal(99, {})!r}}})")
    player.open().wait_text("newer release")
    answer(player, "Story", "Train")
    assert stored(player) == seal(99, {})
