import json
from datetime import datetime, timedelta, timezone

from hypothesis import given, settings
from hypothesis import strategies as st

from game.japanese.memory import Memory, study_day

NOON = datetime(2027, 3, 1, 12, tzinfo=timezone(timedelta(hours=9)))
ITEM = "word:neko"


def after(*tries):
    """Each try is minutes after noon, and whether it was right."""
    memory = Memory()
    memory.meet(ITEM, NOON, "ねこです。", "It's a cat.")
    for minutes, right in tries:
        memory.review(ITEM, False, right, NOON + timedelta(minutes=minutes))
    return memory


def test_two_spaced_recalls_make_a_thing_known_for_days():
    memory = after((1, True), (5, True))
    assert memory.knows(ITEM)
    assert memory.due_at(ITEM, NOON) > 86_400
    assert memory.history == {"2027-03-01": 1}
    assert memory.producing == {}


def test_repeats_within_a_minute_are_no_evidence():
    assert after(*[(1 + n / 20, True) for n in range(10)]) == after((1, True))


def test_a_miss_returns_within_minutes():
    memory = after((1, True), (5, True), (3000, False))
    assert not memory.knows(ITEM)
    assert 0 < memory.due_at(ITEM, NOON + timedelta(minutes=3000)) <= 300


def test_nothing_is_graded_before_it_is_met():
    memory = Memory()
    memory.review(ITEM, True, False, NOON)
    assert memory == Memory()


def test_the_study_day_turns_once_in_the_small_hours():
    days = [study_day(NOON + timedelta(hours=hours)) for hours in (11.98, 12.02, 15.98, 16.02)]
    assert days == ["2027-03-01"] * 3 + ["2027-03-02"]


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.tuples(st.integers(-3000, 50_000), st.booleans()), max_size=8))
def test_whatever_the_clock_does_no_interval_is_negative_and_all_is_saved(tries):
    memory = after(*tries)
    assert all(card.due > card.last for card in memory.recognising.values())
    assert Memory.from_data(json.loads(json.dumps(memory.to_data()))) == memory
