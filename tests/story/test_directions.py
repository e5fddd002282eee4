"""Where going as told is the test, no hint gives the place away before a try."""

import pytest

from game.content.library import Library
from game.story.dialog import Recall
from game.story.walkthrough import skip_to
from game.view.paw import PATIENCE
from tests.support.desk import ROOT, Desk

LIBRARY = Library(ROOT)


@pytest.fixture
def desk():
    """In the market, having just been told that radishes are to the right."""
    with Desk() as desk:
        progress = desk.game.profile.story
        list(skip_to(LIBRARY, progress, 2))
        progress.variables |= {"list-given": 1, "way-told": 1}
        progress.town, progress.position = "market", None
        desk.click("Continue" if "Continue" in desk.labels else "Story")
        desk.until(lambda: "Next step" in desk.labels)
        yield desk


def dawdle(desk):
    for _ in range(round(PATIENCE * 4 * 12)):
        desk.hurry()
    desk.frame()


def hear_out(desk):
    desk.click("Next")
    desk.until(lambda: desk.scenes == ["world"], hurrying=True)
    desk.frame()


def test_the_paw_comes_only_after_a_wrong_turn(desk):
    dawdle(desk)
    assert "Paw" not in desk.labels
    town = desk.engine.stack.top.town
    town.approach(town.entities["go-left"])
    hear_out(desk)
    dawdle(desk)
    assert "Paw" in desk.labels


def test_the_step_repeats_the_directions_before_it_leads_there_ungraded(desk):
    progress, memory = desk.game.profile.story, desk.game.profile.memory
    desk.click("Next step")
    assert progress.node == "radish/which-way"
    hear_out(desk)
    assert "to be led there" in desk.text
    desk.click("Next step")
    desk.until(lambda: progress.variables.get("way-found"), hurrying=True)
    assert memory.has_met("word:migi")
    assert "word:migi" not in memory.recognising


def test_every_step_that_grades_an_arrival_has_directions_to_repeat():
    def grades(name):
        node = LIBRARY.node(name)
        graded = any(isinstance(step, Recall) for step in node.steps)
        return graded or any(grades(way.next) for way in node.branch)

    for quest in LIBRARY.quests.values():
        for step in quest.steps:
            roles = LIBRARY.script(step.town).things[step.target].variants()
            assert bool(step.repeat) == any(grades(r.talk) for r in roles if r.talk), step.text
