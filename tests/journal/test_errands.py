from datetime import timedelta

import pytest

from game.japanese.memory import Skill
from game.story import errands
from tests.journal.learner import NOW, in_town
from tests.support.story import Reader


def only(memory, *items):
    """Leave just these due."""
    for item, meeting in memory.met.items():
        if item not in items:
            memory.met[item] = meeting._replace(at=int(NOW.timestamp()) + 86_400)
    return memory


@pytest.fixture
def desk(memory):
    with in_town(only(memory, "word:neko", "word:sushi", "word:kasa")) as desk:
        desk.frame()
        yield desk


def question(desk):
    desk.until(lambda: "Next" in desk.labels or "Not now" in desk.labels)
    if "Next" in desk.labels:
        desk.click("Next")
    desk.until(lambda: "Not now" in desk.labels)
    desk.wait(0.4)
    return desk.engine.stack.top.panel.ask


def test_an_errand_pays_and_a_missed_word_returns_within_minutes(desk):
    game, reader, town = desk.game, Reader(desk, None), desk.engine.stack.scenes[0].town
    desk.click("Errand")
    ask = question(desk)
    missed, wrong = ask.wanted.text, game.library.lexicon[ask.answers[1].text]
    desk.click(wrong.meanings[0])
    desk.wait(0.2)
    assert town.entities["errand-thing"].figure.look == f"words/{wrong.picture}"
    assert f"You: {wrong.text}" in desk.text
    desk.until(lambda: "Next" in desk.labels)
    while desk.scenes != ["world"]:
        reader.move()
    assert game.profile.story.variables["yen"] == 5 * errands.WAGE
    assert "errand-thing" not in town.entities
    assert "Errand" not in desk.labels
    desk.now += timedelta(minutes=2.5)
    desk.click("Errand")
    assert question(desk).wanted.text == missed


def test_a_peeked_answer_is_not_graded_and_the_player_may_walk_away(desk):
    desk.click("Errand")
    ask = question(desk)
    desk.click("English")
    desk.click(desk.game.library.lexicon[ask.wanted.text].meanings[0])
    desk.click("Not now")
    desk.until(lambda: desk.scenes == ["world"])
    assert not desk.game.profile.memory.recognising


def test_talking_to_the_caller_has_their_own_dialog_first(desk):
    story = desk.game.profile.story
    desk.click("Tanaka")
    desk.until(lambda: desk.scenes[-1] == "dialog")
    assert story.node.startswith("station/")
    while story.node:
        Reader(desk, None).move()
    assert "Tanaka hands you a note" in question(desk).cue


def test_whoever_a_quest_needs_has_no_errand(desk):
    library = desk.game.library
    people = desk.engine.stack.scenes[0].town.entities.values()

    def free():
        found = errands.free_to_ask(people, library.cast, desk.game.tasks)
        return {person.id for person in found}

    assert desk.game.task.step.target == "hana"
    assert "hana" not in free()
    assert "student" in free()
    del desk.game.profile.story.variables["opening-done"]
    assert free() == set()


def test_a_month_away_is_capped_and_the_day_turns_at_four(memory):
    variables, now, asked = {}, NOW, 0
    while count := errands.wanted(memory, variables, now)[1]:
        skills = list(errands.wanted(memory, variables, now)[0])[:count]
        if not skills:
            break
        for skill in skills:
            memory.review(*skill, True, now)
            errands.settle(variables, now, True)
        now, asked = now + timedelta(minutes=3), asked + len(skills)
    assert asked == errands.DAILY < len(list(memory.due(now)))
    memory.review("word:neko", True, False, now)
    soon = now + timedelta(minutes=2)
    assert list(errands.wanted(memory, variables, soon)[0]) == [Skill("word:neko", True)]
    assert errands.asked_today(variables, NOW + timedelta(hours=15, minutes=59)) == errands.DAILY
    assert errands.asked_today(variables, NOW + timedelta(hours=16)) == 0
    assert errands.wanted(memory, variables, NOW - timedelta(days=1))[1] == errands.LENGTH


def test_continuing_after_a_break_opens_with_a_recap(memory):
    with in_town(memory) as desk:
        desk.frame()
        assert desk.scenes == ["world", "recap"]
        assert "Ask Hana about the cat." in desk.text
        desk.click("Run an errand")
        assert question(desk).wanted
