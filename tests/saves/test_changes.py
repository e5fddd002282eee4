"""The clock, the content or the release has changed since the game was saved."""

from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from game.content.profile import Profile
from game.engine.records import seal, unseal
from game.japanese.memory import Memory
from game.scenes import routes
from game.scenes.journal.practice import practice_round
from game.scenes.keep.result import ResultCard
from game.story.daily import Tally
from game.story.dialog import Floor
from game.story.progress import Progress
from tests.endurance.saves import moments, outdated
from tests.support.desk import Desk, MemoryStore


@pytest.mark.parametrize("days_ahead", [-4000, 4000])
def test_a_changed_clock_loses_nothing_and_puts_off_no_review(days_ahead):
    now, memory = datetime.now().astimezone(), Memory()
    memory.meet("word:neko", now + timedelta(days_ahead))
    memory.assume("word:sushi", now + timedelta(days_ahead), 3)
    saved = Profile(Progress({"fed": 1}, node=""), memory, daily={"2040-01-01": "oo"})
    with Desk(
        {"mode": "story"}, store=MemoryStore({"profile-1": seal(1, saved.to_data())})
    ) as desk:
        desk.until(lambda: desk.scenes[0] == "world")
        assert ("clock is behind your save" in desk.text) == (days_ahead > 0)
    kept = Profile.from_data(unseal(desk.store["profile-1"])[1])
    assert (kept.memory, kept.daily) == (memory, saved.daily)
    assert {skill.item for skill in kept.memory.due(now)} == {"word:neko", "word:sushi"}


def opened(progress):
    store = MemoryStore({"profile-1": outdated(progress)})
    desk = Desk({"mode": "story"}, (480, 360), store=store)
    desk.until(lambda: desk.state["players"])
    return desk


@pytest.mark.parametrize(
    "change", [{"town": "gone"}, {"node": "gone/gone"}, {"node": "opening/gone"}, {"step": 999}]
)
def test_a_save_that_names_a_dropped_place_plays_on_and_keeps_the_rest(change):
    progress = replace(next(p for _, p in moments() if p.variables.get("sign-won")), **change)
    with opened(progress) as desk:
        desk.wait(0.5)
        assert desk.state["town"] == "station"
    kept = Profile.from_data(unseal(desk.store["profile-1"])[1])
    assert kept.story.variables.keys() >= {"gone", *progress.variables}
    assert kept.memory.knows("word:gone")


def test_dropped_words_heroes_and_powers_stop_no_screen():
    progress = next(progress for step, progress in moments() if isinstance(step, Floor))
    with opened(progress) as desk:
        game = desk.game
        if "Play on" in desk.labels:
            desk.click("Play on")
        desk.until(lambda: desk.state.get("room") == 1 and desk.state["tick"])
        assert practice_round(game)
        game.stack.reset(ResultCard(game, "Daily", Tally("oo"), ("Calendar", print)))
        desk.frame()
        routes.play_arcade(game, {"level": "first-steps"})
        desk.until(lambda: desk.state["tick"] > 9)
        assert game.profile.arcade.high_score == 20_000


@pytest.mark.parametrize(
    "unreadable", [{"story": {"step": "one"}}, {"memory": {"met": {"word:a": 3}}}, {"daily": 1}]
)
def test_a_whole_record_that_is_no_save_is_set_aside_like_a_damaged_one(unreadable):
    before = Profile(Progress({"fed": 1}))
    store = MemoryStore(
        {"profile-1": seal(1, unreadable), "profile-1.previous": seal(1, before.to_data())}
    )
    with Desk(store=store) as desk:
        assert "the one before it has been loaded" in desk.text
        assert desk.game.profile == before
    assert store["profile-1.damaged"] == seal(1, unreadable)


def test_a_setting_from_a_newer_release_spoils_no_other():
    with Desk(store=MemoryStore(settings=seal(1, {"music": 2, "smell": 7}))) as desk:
        assert desk.audio.volumes["music"] == 0.2
