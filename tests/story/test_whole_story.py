import pytest

from game.content.library import Library
from tests.support.desk import DESKTOP, PHONE, ROOT, Desk, MemoryStore
from tests.support.story import Reader

LIBRARY = Library(ROOT)
# The last quest of each chapter.
ENDINGS = {quest.chapter: quest.done for quest in LIBRARY.quests.values()}


@pytest.mark.parametrize(
    ("blunders", "size"), [(False, DESKTOP), (True, PHONE)], ids=["well", "all wrong first"]
)
def test_from_a_new_save_to_the_end_reloading_at_every_chapter(blunders, size):
    store, met = MemoryStore(), 0
    for ending in ENDINGS.values():
        with Desk({"mode": "story"}, size=size, store=store) as desk:
            assert len(desk.game.profile.memory.met) == met
            Reader(desk, blunders).play_until(ending)
            assert len(desk.game.profile.memory.met) > met
            met = len(desk.game.profile.memory.met)
    profile = desk.game.profile
    assert all(quest.is_done(profile.story.variables) for quest in LIBRARY.quests.values())
    hiragana = [kana for kana, entry in LIBRARY.lexicon.kana.items() if entry.script == "hiragana"]
    assert [kana for kana in hiragana if not profile.memory.has_met(f"kana:{kana}")] == []
