"""Stumbles of a beginner on a phone, and of someone in a hurry."""

import pytest

from game.content.library import Library
from game.scenes.talk.question import Question
from game.story.conversation import Conversation
from game.story.progress import Progress
from game.story.walkthrough import skip_to, walk_up_to
from tests.support.desk import PHONE, ROOT, Desk
from tests.support.story import Reader

LIBRARY = Library(ROOT)


def enter(desk, town, flags, node="", chapter=1):
    progress = desk.game.profile.story
    list(skip_to(LIBRARY, progress, chapter))
    progress.variables |= dict.fromkeys(flags.split(), 1)
    progress.town, progress.position, progress.node = town, None, node
    desk.click("Continue" if "Continue" in desk.labels else "Story")
    desk.until(lambda: "world" in desk.scenes)
    return progress


def question(desk):
    panel = getattr(desk.engine.stack.top, "panel", None)
    return panel if isinstance(panel, Question) else None


def test_a_tag_that_is_asked_about_is_in_the_shot_on_a_phone():
    with Desk(size=PHONE) as desk:
        enter(desk, "waiting-room", "door-open mori-met")
        stage = desk.engine.stack.top.stage
        stage.town.approach(watch := stage.town.entities["lost-2"])
        desk.until(lambda: "dialog" in desk.scenes, hurrying=True)
        while not question(desk):
            Reader(desk).move()
        for _ in range(20):
            desk.hurry()
        desk.frame()
        canvas = desk.engine.canvas
        clear = canvas.box.move(0, -stage.covered)
        assert clear.contains(stage.scenery.box_of(canvas, watch).inflate(80, 0))


def test_a_walk_past_a_door_does_not_go_in():
    with Desk() as desk:
        progress = enter(desk, "harbour", "", chapter=6)
        town = desk.engine.stack.top.town
        town.approach(town.entities["door-left"])
        desk.until(lambda: progress.node, hurrying=True)
        assert progress.town == "harbour"
        assert town.player.position.distance(town.locate("door-left")) < 100


def test_a_hammered_key_gives_no_graded_answer():
    with Desk() as desk:
        progress = enter(desk, "station", "", "mr-fish/greet")
        desk.until(lambda: question(desk))
        for _ in range(12):
            desk.press("SPACE")
            desk.frame(5)
        assert (progress.node, desk.game.profile.memory.producing) == ("mr-fish/greet", {})
        desk.wait(0.4)
        desk.press("SPACE")
        assert progress.node != "mr-fish/greet"


@pytest.mark.parametrize(
    ("town", "person"),
    [
        ("station", "hana"),
        ("market", "officer"),
        ("inn", "okami"),
        ("school-room", "teacher"),
        ("teahouse", "critic"),
        ("harbour-post", "postmaster"),
        ("clinic-ward", "doctor"),
    ],
)
def test_someone_in_each_district_has_news_after_the_ending(town, person):
    progress = Progress()
    list(skip_to(LIBRARY, progress, 9))

    def says(done):
        progress.town, progress.variables["shrine-done"] = town, done
        walk_up_to(LIBRARY, progress, person)
        return Conversation(LIBRARY.node, progress).current().say

    assert says(1) != says(0)
