"""Settings → Offline, over a shelf that keeps one file whenever the test lets it."""

import asyncio

import pytest

from tests.support.desk import Desk


@pytest.fixture
def desk():
    with Desk() as desk:
        desk.click("Settings")
        desk.click("Offline")
        yield desk


@pytest.fixture
def shelf(desk):
    desk.engine.host.offline.allowed = 0
    return desk.engine.host.offline


def test_it_shows_progress_pauses_and_ends_while_the_game_goes_on(desk, shelf):
    desk.click("Download 8.0 MB")
    shelf.allowed = 2
    desk.until(lambda: "4.0 MB of 10.0 MB kept" in desk.text)
    desk.click("Pause")
    shelf.allowed = 3  # Those that were on their way.
    desk.click("Download 3.0 MB")
    desk.press("ESCAPE", "ESCAPE")
    assert not shelf.sealed
    shelf.allowed = 3
    desk.until(lambda: "The whole game is on this device" in desk.text)
    assert shelf.sealed
    assert desk.scenes == ["menu"]


def test_a_failure_behind_the_game_is_told(desk, shelf):
    desk.click("Download 8.0 MB")
    desk.press("ESCAPE")
    shelf.failing = True
    desk.until(lambda: "The download stopped. No connection." in desk.text)
    assert not shelf.sealed


def test_a_new_release_is_offered_and_the_save_is_written_first(desk, shelf):
    shelf.outdated = True
    write = desk.store.write

    async def write_slowly(*records):
        for _ in range(20):
            await asyncio.sleep(0)
        await write(*records)

    desk.store.write = write_slowly
    desk.until(lambda: "Update" in desk.labels)
    desk.game.save()
    desk.click("Update")
    desk.until(lambda: shelf.restarted)
    assert "profile-1" in desk.store


def test_the_desktop_has_no_such_menu():
    with Desk() as desk:
        desk.engine.host = desk.engine.host._replace(offline=None)
        desk.click("Settings")
        desk.until(lambda: "Saves" in desk.labels)
        assert "Offline" not in desk.labels
