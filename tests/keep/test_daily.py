"""Daily, for the newest player and for one who has seen the credits."""

from datetime import timedelta

import pytest

from game.japanese.memory import Memory
from game.story.progress import Progress
from tests.journal.learner import NOW, learn, studied
from tests.keep.test_chapters import CHAPTERS, powers
from tests.support.desk import PHONE, Desk
from tests.support.keep import play_floor

FIVE = ("sushi", "ishi", "isu", "neko", "tako")


def enter(desk, memory, day=0, story=None):
    """Returns the floor of the day so many after NOW."""
    game = desk.game
    game.now = lambda: NOW + timedelta(days=day)
    game.profile.memory, game.profile.story = memory, story or Progress()
    desk.click("Daily")
    desk.click("Play")
    desk.until(lambda: desk.scenes == ["dungeon"])
    return game.stack.top.stage.keep


def knowing_five():
    memory = Memory()
    for item in [*(f"word:{word}" for word in FIVE), *(f"kana:{kana}" for kana in "すしいねこた")]:
        memory.meet(item, NOW)
    return memory


def test_five_words_are_enough_and_a_gap_costs_nothing():
    with Desk(size=PHONE) as desk:
        desk.game.profile.daily["2027-01-05"] = "ooo"
        assert sorted(enter(desk, knowing_five()).floor.words) == sorted(FIVE)
        assert play_floor(desk) >= 10
        desk.click("Calendar")
        desk.until(lambda: "2 days played." in desk.text)


@pytest.mark.parametrize("day", [0, 1])
def test_after_the_credits_it_has_the_days_rooms_and_the_words_that_are_due(day):
    with Desk() as desk:
        beginners = enter(desk, knowing_five()).level.pieces
    with Desk() as desk:
        library = desk.game.library
        memory, due = studied(library, NOW - timedelta(days=40)), {"yuki", "basu", "kusuri"}
        for word in library.lexicon.words:
            learn(memory, f"word:{word}", NOW - timedelta(days=39 if word in due else 0, hours=1))
        story = Progress(powers(CHAPTERS) | {"shrine-done": 1})
        keep = enter(desk, memory, day, story)
        assert (keep.level.pieces == beginners) == (day == 0)
        assert due <= set(keep.floor.words)
        desk.click("Cast うた")
