from datetime import date, timedelta

import pytest

from game.content.menu_words import load_menu_words
from game.japanese.memory import Memory
from game.scenes.journal.practice import LENGTH
from game.view.journal.chart import columns
from tests.journal.learner import NOW, in_town, learn
from tests.support.desk import DESKTOP, PHONE, ROOT, Desk
from tests.support.story import Reader

TABS = ["Quests", "Words", "Kana", "Kanji", "Grammar", "Practice"]


@pytest.fixture
def desk(memory):
    with in_town(memory) as desk:
        desk.click("Play on")
        yield desk


@pytest.mark.parametrize("size", [DESKTOP, PHONE, PHONE[::-1]])
@pytest.mark.parametrize("beginner", [True, False])
def test_every_page_fits_the_screen(memory, size, beginner):
    memory.meet("kanji:猫", NOW)
    with in_town(Memory() if beginner else memory, size) as desk:
        desk.click("Journal")
        for tab in TABS:
            desk.click(tab)
            desk.wait(1.2)
            boxes = [target.box for target in desk.engine.stack.top.ui.targets.all]
            assert all(desk.engine.canvas.box.contains(box) for box in boxes), tab
            assert all(len(box.collidelistall(boxes)) == 1 for box in boxes if box.w > 60), tab


def test_keys_alone_reach_a_kana_and_its_hook(desk):
    desk.press("J")
    desk.wait(0.4)
    assert "Ask Hana about the cat." in desk.text
    assert "りんご" in desk.text
    desk.press("RIGHT", "RIGHT", "RETURN", "DOWN", "DOWN", "RETURN")
    assert desk.scenes[-1] == "slip"
    assert any(
        kana.hook and kana.hook in desk.text for kana in desk.game.library.lexicon.kana.values()
    )
    desk.press("ESCAPE", "J")
    assert desk.scenes == ["world"]


def test_the_dictionary_shows_where_a_word_was_met(desk):
    desk.press("ESCAPE")
    for label in ("Journal", "Words", "Search"):
        desk.click(label)
    desk.type("kimono")
    desk.press("RETURN")
    desk.wait(0.2)
    assert "はなさんの きものです。" in desk.text
    assert "1 word" in desk.text


def test_a_practice_round_grades_first_tries_and_repeats_a_miss(desk):
    desk.press("J")
    desk.click("Practice")
    desk.click("Practise")
    scene, reader = desk.engine.stack.top, Reader(desk, None)
    desk.wait(0.4)
    first = scene.panel.ask
    reader._enter(first, first.answers[1].text)
    assert "Wanted" in desk.text
    desk.click("Next")
    asked = []
    while scene.panel:
        asked.append(scene.panel.ask)
        reader.move()
    assert asked[-1] == first
    assert f"{LENGTH - 1} of {LENGTH} at the first try" in desk.text
    assert sum(card.step == 0 for card in desk.game.profile.memory.recognising.values()) == 1


def test_fast_travel_goes_only_where_the_player_has_been(desk):
    desk.press("M")
    desk.until(lambda: "Station" in desk.labels)
    assert "Market" not in desk.labels
    assert "Harbour" in desk.text
    desk.press("M")
    desk.game.profile.story.visited.append("market")
    desk.click("Map")
    desk.click("Market")
    desk.until(lambda: desk.scenes == ["world"])
    assert desk.state["town"] == "market"


def test_every_district_is_on_the_map_under_its_own_name(library):
    districts = library.map
    for name, place in library.places.items():
        assert place.within or districts[name].name == library.script(name).name


@pytest.mark.parametrize("size", [DESKTOP, PHONE, PHONE[::-1]])
def test_the_map_spells_out_every_visited_district(library, size):
    with in_town(Memory(), size) as desk:
        desk.game.profile.story.visited[:] = library.places
        desk.press("M")
        desk.until(lambda: desk.scenes[-1] == "map")
        desk.wait(1)
        assert {district.name for district in library.map.values()} <= set(desk.state["text"])
        boxes = [target.box for target in desk.engine.stack.top.ui.targets.all]
        assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_a_menu_label_turns_japanese_once_its_word_is_known(desk, library):
    assert all(library.lexicon[e.word].text == e.text for e in load_menu_words(ROOT).values())
    desk.press("ESCAPE")
    assert "さようなら" not in desk.text
    learn(desk.game.profile.memory, "word:sayounara", NOW)
    desk.frame()
    assert "さようなら" in desk.text
    assert "Quit to title" in desk.labels


def test_the_chart_carries_a_count_over_days_off():
    today = date(2027, 3, 1)
    history = {str(today - timedelta(4)): 3, str(today - timedelta(1)): 8}
    assert [known for _, known in columns(history, today, 12)] == [0, 0, 3, 3, 3, 8, 8]
    assert len(columns(history, today + timedelta(900), 12)) <= 12
    assert columns(history, today - timedelta(30), 12)[-1][1] == 8


@pytest.mark.parametrize("options", [{"mode": "story"}, {"mode": "story", "level": "opening"}])
def test_the_debug_overlay_draws_over_towns_and_dungeons(options):
    with Desk(options | {"debug": ""}, size=(480, 360)) as desk:
        desk.wait(1.5)

        def picture():
            desk.engine.canvas.renderer.set_viewport(None)
            return desk.engine.screenshot().get_buffer().raw

        marked = picture()
        desk.key("GRAVE", True)
        desk.frame(0)
        assert not desk.engine.debugging
        assert picture() != marked
