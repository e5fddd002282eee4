from datetime import timedelta

import pytest

from game.content.library import Library
from game.story.progress import Progress
from game.story.quests import next_task
from game.story.walkthrough import skip_to
from tests.support.desk import PHONE, ROOT, Desk

LIBRARY = Library(ROOT)


def after_the_opening(desk):
    progress = desk.game.profile.story
    list(skip_to(LIBRARY, progress, 1))
    progress.node, progress.step = (
        "opening/homecoming",
        len(LIBRARY.node("opening/homecoming").steps) - 1,
    )
    desk.click("Continue" if "Continue" in desk.labels else "Story")


@pytest.mark.parametrize("chapter", [int(number) for number in LIBRARY.chapters])
def test_skipping_arrives_at_a_chapter_s_first_quest(chapter):
    progress = Progress()
    assert list(skip_to(LIBRARY, progress, chapter))
    quest, _ = next_task(LIBRARY.quests.values(), progress.variables)
    assert quest is next(q for q in LIBRARY.quests.values() if q.chapter == chapter)


def test_every_chapter_is_listed_with_pictures_that_exist():
    assert set(map(int, LIBRARY.chapters)) == {q.chapter for q in LIBRARY.quests.values()} - {0}
    for chapter in LIBRARY.chapters.values():
        assert chapter.town in LIBRARY.places
        assert all((ROOT / f"assets/art/{moment.picture}.svg").exists() for moment in chapter.recap)


def test_one_who_has_studied_starts_in_the_market_with_chapter_one_s_words_and_power():
    with Desk(size=PHONE) as desk:
        after_the_opening(desk)
        desk.click("I've studied")
        desk.click("2. Market street")
        assert "label says" in desk.text
        desk.click("Skip to chapter 2")
        desk.until(lambda: desk.state.get("town") == "market" and desk.scenes == ["world"])
    with Desk(store=desk.store) as again:
        profile = again.game.profile
        assert profile.story.variables["power-kasa"]
        assert profile.memory.has_met("word:kagi")
        assert not profile.memory.knows("word:kagi")
        assert profile.memory.knows("kana:ぬ")
        memory, tomorrow = profile.memory, again.game.now() + timedelta(hours=25)
        words = [skill for skill in memory.due(tomorrow) if skill.item.startswith("word:")]
        assert 0 < len(words) < 15 < len(memory.names("word"))
        memory.review("word:kagi", False, True, tomorrow)
        assert memory.knows("word:kagi")


def test_romaji_goes_for_one_who_reads_kana_and_stays_for_a_beginner():
    for choices, above in ((["I'm new"], "ne"), (["I read kana", "Carry on from here"], "")):
        with Desk() as desk:
            after_the_opening(desk)
            for choice in choices:
                desk.click(choice)
            piece = desk.game.library.lexicon.parse("ねこ").tokens[0].pieces[0]
            assert desk.game.aid(piece) == above


def test_a_kana_that_follows_from_a_taught_pattern_can_be_read():
    with Desk() as desk:
        tutor, lexicon = desk.game.tutor, desk.game.library.lexicon
        tutor.teach_characters(["そ", "き"], lexicon["kagi"])
        assert not tutor.memory.has_met("kana:ぞ")
        tutor.teach_characters(["ぎ"], lexicon["kagi"])
        assert tutor.memory.has_met("kana:ぞ")
