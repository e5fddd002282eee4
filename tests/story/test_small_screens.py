"""What lies over a town or a room hides nothing that the player must see."""

import pytest

from game.scenes.town.skipping import skip_ahead
from game.scenes.town.travel import travel
from game.story.conditions import count
from game.story.progress import PURSE
from tests.support.desk import PHONE, Desk
from tests.support.keep import play_floor
from tests.support.story import Reader


def box_of(desk, label):
    return next(t.box for t in desk.engine.stack.top.ui.targets.all if t.label == label)


def skip(desk, chapter):
    desk.until(lambda: "world" in desk.scenes)
    skip_ahead(desk.game, chapter)
    desk.until(lambda: desk.state.get("town") == desk.game.library.chapters[str(chapter)].town)


def test_all_four_weapons_are_in_view_when_one_must_be_chosen():
    with Desk({"mode": "story"}, size=PHONE) as desk:
        Reader(desk).play_until("spilled")
        desk.wait(2)
        assert len([label for label in desk.labels if label.startswith("Weapon")]) == 4


def test_a_way_out_at_the_bottom_can_be_tapped_above_the_quest():
    with Desk({"mode": "story"}, size=PHONE) as desk:
        skip(desk, 5)
        desk.game.profile.story.node = ""
        travel(desk.game, "inn", "", lambda: None)
        desk.until(lambda: desk.state.get("town") == "inn" and "Next step" in desk.labels)
        desk.wait(1)
        assert not box_of(desk, "Market").colliderect(box_of(desk, "Next step"))
        desk.click("Market")
        desk.until(lambda: desk.state.get("town") == "market")


@pytest.mark.parametrize("yen", [0, 5000])
def test_skipping_ahead_takes_no_money(yen):
    with Desk({"mode": "story"}) as desk:
        desk.game.profile.story.variables[PURSE] = yen
        skip(desk, 5)
        assert count(desk.game.profile.story.variables, PURSE) >= yen


def test_a_word_power_s_button_goes_clear_over_an_answer():
    with Desk({"mode": "story", "level": "teahouse-1"}, size=(693, 320)) as desk:
        desk.until(lambda: desk.scenes == ["dungeon"])
        play_floor(desk, until=lambda state: state["puzzle"])
        desk.finger("DOWN", 1, 90, 250)
        desk.finger("UP", 1, 90, 250)
        floor, cleared = desk.engine.stack.top, 0
        floor.visit.powers[:] = list(floor.stage.lexicon.words.values())[20:28]
        for _ in range(40):
            desk.frame(5)
            answers = [floor._props.boxes[choice.prop] for choice in floor.stage.choices]
            for power in floor.visit.powers:
                if box_of(desk, f"Cast {power.text}").collidelist(answers) >= 0:
                    assert power.text not in desk.state["text"]
                    cleared += 1
        assert cleared
