from datetime import UTC, datetime, timedelta

from game.japanese.memory import Memory
from game.story.pacing import ENOUGH, ENOUGH_WHEN_BEHIND, Pacing

NOW = datetime(2027, 3, 1, 12, tzinfo=UTC)


def new_words_before_advice(memory, now):
    pacing = Pacing(memory, now)
    for count in range(1, 100):
        memory.meet(f"word:new-{count}", now, "ねこです。")
        if pacing.advice():
            assert not pacing.advice()
            return count
    return None


def test_a_rest_is_offered_once_after_a_handful_of_new_words():
    assert new_words_before_advice(Memory(), NOW) == ENOUGH


def test_new_words_slow_down_after_a_month_away():
    memory = Memory()
    for number in range(400):
        memory.meet(f"word:old-{number}", NOW, "すしです。")
    assert new_words_before_advice(memory, NOW + timedelta(days=30)) == ENOUGH_WHEN_BEHIND
