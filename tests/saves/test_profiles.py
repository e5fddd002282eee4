import pygame
import pytest

from game.engine.ports import StoreError
from game.engine.records import seal
from tests.support.desk import PHONE, Desk, MemoryStore
from tests.support.story import Reader


def played(condition, **options):
    desk = Desk({"mode": "story"}, size=PHONE, **options)
    Reader(desk).play_until(condition)
    return desk


def open_saves(desk):
    if "Menu" in desk.labels:
        desk.click("Menu")
    desk.click("Settings")
    desk.click("Saves")
    desk.until(lambda: "Save 1" in desk.labels)


def drop(desk, file):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))
    desk.wait(0.3)


def test_profiles_keep_apart_and_the_last_one_played_opens():
    with played("fed") as desk:
        open_saves(desk)
        desk.click("Save 2")
        desk.until(lambda: "Story" in desk.labels)
        assert not desk.game.tutor.memory.met
    with Desk(store=desk.store) as again:
        assert "Story" in again.labels
        open_saves(again)
        again.click("Save 1")
        again.until(lambda: "Continue" in again.labels)
        assert again.game.tutor.memory.has_met("word:sushi")


def test_erasing_asks_first():
    with played("fed") as desk:
        open_saves(desk)
        desk.click("Erase Save 1")
        desk.press("RETURN")
        assert desk.game.profile.story.begun
        desk.click("Erase Save 1")
        desk.click("Erase it")
        desk.until(lambda: "Story" in desk.labels)


@pytest.mark.parametrize(
    "resave", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n"]
)
def test_an_exported_save_imports_whole_on_another_device(tmp_path, resave):
    file = tmp_path / "mine.KOTOBA"
    with played("fed") as desk:
        desk.engine.host.page.offer_file = lambda name, text: (
            file.write_bytes(resave(text).encode()) and name
        )
        open_saves(desk)
        desk.click("Export Save 1")
    with Desk() as other:
        drop(other, file)
        other.click("Save 3")
        other.until(lambda: "Continue" in other.labels)
    with Desk(store=other.store) as again:
        assert again.game.profile == desk.game.profile


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (seal(1, {"story": {}})[:-2], "damaged"),
        (seal(99, {}), "newer release"),
        (seal(1, {"memory": {"met": {"word:a": 3}}}), "not a saved game"),
    ],
)
def test_a_bad_save_file_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "bad.kotoba").write_text(text)
    with Desk() as desk:
        drop(desk, tmp_path / "bad.kotoba")
        assert cause in desk.text
        assert desk.store == {}


def test_a_stale_tab_catches_up_and_writes_over_nothing():
    with played("fed") as ahead:
        pass
    with played("arrived") as stale:
        stale.store["profile-1"] = ahead.store["profile-1"]
        stale.hold("RIGHT", 0.2)
        stale.until(lambda: "Continue" in stale.labels)
        assert "another tab" in stale.text
        assert stale.game.profile == ahead.game.profile
    assert stale.store["profile-1"] == ahead.store["profile-1"]


def test_with_storage_blocked_the_game_plays_and_offers_an_export():
    class Blocked(MemoryStore):
        async def read(self, key):
            raise StoreError("Storage is blocked.")

    with Desk(store=Blocked()) as desk:
        assert "export it" in desk.text
        desk.click("Story")
        Reader(desk).play_until("fed")
        open_saves(desk)
        assert "Export Save 1" in desk.labels
    assert desk.store == {}
