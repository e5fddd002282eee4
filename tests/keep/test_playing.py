"""Floors played on the desk, by keys and taps."""

import shutil

import pytest

from game.dungeon import script
from game.japanese.words import Word
from game.scenes import routes
from game.scenes.keep import enter
from tests.support.desk import DESKTOP, PHONE, ROOT, Desk
from tests.support.keep import answer, play_floor


def begin(desk, floor, room=None):
    """Enter as a dialog would. Returns the outcomes, and the grades that the tutor is given."""
    game, outcomes, grades = desk.game, [], []
    if room is not None:
        game.profile.story.room = room
    grade = game.tutor.grade

    def spy(words, **how):
        grades.append(([word.id for word in words], how["right"], how["aided"]))
        grade(words, **how)

    def end(outcome):
        outcomes.append(outcome)
        routes.show_title(game)

    game.tutor.grade = spy
    enter.play_floor(game, floor, lambda: end("won"), lambda: end("left"))
    desk.until(lambda: desk.scenes == ["dungeon"])
    desk.frame(2)
    return outcomes, grades


@pytest.mark.parametrize(("size", "wrong_first"), [(DESKTOP, False), (PHONE, True)])
def test_the_opening_grades_first_tries_only(size, wrong_first):
    with Desk(size=size) as desk:
        outcomes, grades = begin(desk, "opening")
        assert play_floor(desk, wrong_first) == (6 if wrong_first else 3)
        assert outcomes == ["won"]
        assert grades == [([word], not wrong_first, False) for word in ("sushi", "isu", "ishi")]


def test_the_big_oni_eats_sushi_and_waits():
    with Desk() as desk:
        outcomes, _ = begin(desk, "opening", 3)
        for label in ("す", "し", "OK"):
            desk.click(label)
        desk.until(lambda: "sound/burp" in desk.audio.effects)
        assert {"すし", "いし"} <= set(desk.state["text"])
        desk.until(lambda: "い" in desk.labels)
        assert not outcomes


def test_a_spell_may_be_typed_on_the_pad_instead():
    with Desk(size=PHONE) as desk:
        _, grades = begin(desk, "opening", 3)
        for label in ("Type", "あ row", "い", "さ row", "し", "OK"):
            desk.click(label)
        desk.wait(0.2)
        assert grades == [(["ishi"], True, False)]


def test_a_box_is_chosen_by_stopping_and_confirming_and_never_by_a_shot():
    with Desk() as desk:
        _, grades = begin(desk, "opening", 1)
        desk.key("SPACE", True)
        desk.key("W", True)
        desk.until(lambda: "Enter" in desk.state["text"])
        desk.key("W", False)
        desk.wait(2)
        assert not grades
        desk.press("RETURN")
        desk.wait(0.3)
        assert len(grades) == 1


def test_a_word_looked_up_is_not_evidence():
    with Desk() as desk:
        _, grades = begin(desk, "opening", 1)
        for label in ("Look up", "すし"):
            desk.click(label)
        assert "sushi" in desk.text
        desk.press("ESCAPE", "ESCAPE")
        answer(desk)
        assert grades == [(["sushi"], True, True)]


def test_a_tile_that_appears_underfoot_is_not_laid():
    with Desk() as desk:
        begin(desk, "station-3", 4)
        stage = desk.game.stack.top.stage
        script.move_hero(stage.dungeon, stage.hero, *stage.choices[0].prop.place)
        desk.wait(2)
        assert set(stage.want.slots) == {"＿"}
        desk.hold("W", 0.05)
        desk.wait(1)
        assert stage.want.slots[0] == stage.choices[0].prop.text


def test_a_reload_and_a_fall_both_resume_at_the_room():
    with Desk() as desk:
        begin(desk, "station-1")
        play_floor(desk, until=lambda state: state["room"] == 2)
        store = desk.store
    with Desk(store=store) as desk:
        outcomes, _ = begin(desk, "station-1")
        assert desk.state["room"] == 2
        dungeon = desk.game.stack.top.dungeon
        script.hurt_hero(dungeon, dungeon.heroes[0], 1e6, "test")
        desk.wait(3)
        assert (desk.state["room"], desk.state["players"][0]["health"]) == (2, 500)
        desk.click("Menu")
        desk.click("Back to town")
        assert outcomes == ["left"]


def test_a_friend_joins_by_firing_and_comes_along_to_the_next_room():
    with Desk() as desk:
        begin(desk, "opening")
        desk.press("SPACE", "RSHIFT")
        play_floor(desk, until=lambda state: state["room"] == 2)
        room = desk.game.stack.top.stage.room
        assert [room.holds(hero["x"], hero["y"]) for hero in desk.state["players"]] == [True] * 2


def test_with_sound_off_the_guide_is_read():
    for voice, shown in ((8, False), (0, True)):
        with Desk() as desk:
            desk.game.settings.voice = voice
            begin(desk, "station-2", 1)
            assert ("です。" in desk.text) == shown


@pytest.mark.parametrize(("floor", "power"), [("station-3", "かさ"), ("market-3", "おかね")])
def test_a_boss_yields_to_one_who_errs_first_and_leaves_a_power(floor, power):
    with Desk(size=PHONE) as desk:
        outcomes, _ = begin(desk, floor, 5)
        play_floor(desk, wrong_first=True)
        assert outcomes == ["won"]
        begin(desk, "opening", 1)
        spoken = len(desk.audio.spoken)
        for _ in range(2):  # The second comes too soon.
            desk.click(f"Cast {power}")
            desk.frame(2)
        assert len(desk.audio.spoken) == spoken + 1


def test_practice_leaves_the_save_alone():
    with Desk({"mode": "story", "level": "opening"}) as desk:
        desk.until(lambda: desk.scenes == ["dungeon"])
        before = desk.game.profile.to_data()
        play_floor(desk)
        assert desk.game.profile.to_data() == before
        assert not any(key.startswith("profile") for key in desk.store)


@pytest.mark.parametrize(("room", "reached"), [("5", 5), ("6", 1), ("boss", 1)])
def test_an_address_can_name_the_room(room, reached):
    with Desk({"mode": "story", "level": "school-3", "room": room}) as desk:
        desk.until(lambda: desk.scenes == ["dungeon"])
        assert desk.state["room"] == reached
        assert ("rooms 1 to 5" in desk.text) == (reached == 1)


def test_an_unknown_floor_is_refused():
    with Desk({"mode": "story", "level": "../attic"}) as desk:
        desk.until(lambda: "no floor called" in desk.text)


def test_words_with_no_picture_play_by_their_meanings(tmp_path):
    (tmp_path / "levels/keep").mkdir(parents=True)
    (tmp_path / "assets").symlink_to(ROOT / "assets")
    shutil.copy(ROOT / "levels/keep/opening.png", tmp_path / "levels/keep/list.png")
    words = {"a": ("走[はし]る", "to run"), "b": ("青[あお]", "blue"), "c": ("朝[あさ]", "morning")}
    beats = ('"boxes"', '"listen"', '"ward"', '"spell", horde = "imp*5"')
    (tmp_path / "levels/keep/list.toml").write_text(
        f'name = "List"\ntheme = "cellar"\nmusic = ""\nwords = {list(words)}\n'
        + "".join(f"[[rooms]]\nbeats = [{{ do = {beat} }}]\n" for beat in beats)
    )
    with Desk(root=tmp_path) as desk:
        for name, (text, meaning) in words.items():
            desk.game.library.lexicon.words[name] = Word(name, text, (meaning,))
        outcomes, grades = begin(desk, "list")
        play_floor(desk, wrong_first=True)
        assert (outcomes, len(grades)) == (["won"], 4)


def test_a_choice_under_the_spoken_line_is_not_offered():
    with Desk(size=PHONE) as desk:
        begin(desk, "station-2", 1)
        scene = desk.game.stack.top
        desk.wait(1)
        assert "up" in desk.labels
        way = next(choice.prop for choice in scene.stage.choices if choice.label == "up")
        way.x, way.y = scene.view.camera.to_world(195, 140)
        desk.frame()
        assert "up" not in desk.labels
