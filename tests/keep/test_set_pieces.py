"""The beats that give a floor its character."""

import pytest

from game.dungeon import script
from game.story.keep.beats import BEATS
from game.story.keep.dial import on_dial
from game.story.keep.hordes import slay
from tests.support.round import LEXICON, Round


def piece(floor, kind, seed=0, play=True):
    return Round(floor, seed, lambda beat: type(beat) is BEATS[kind], play)


def test_a_box_on_parade_is_caught_on_the_move():
    game = piece("inn-1", "parade")
    wanted, before = game.stage.want.word, [box.prop.place for box in game.stage.choices]
    game.step(60)
    assert not set(before) & {box.prop.place for box in game.stage.choices}
    game.pick(wanted.text)
    assert game.graded == [({wanted.id}, True)]
    assert game.run.won


def test_the_rubbed_out_box_is_the_one_just_when_no_label_names_the_word():
    cases = set()
    for seed in range(8):
        game = piece("school-1", "rubbed", seed)
        wanted, labels = game.stage.want.word, [box.label for box in game.stage.choices]
        assert labels.count("Rubbed out") == 1
        cases.add(legible := wanted.text in labels)
        game.pick(wanted.text if legible else "Rubbed out")
        assert game.graded == [({wanted.id}, True)]
    assert cases == {True, False}


def test_a_label_that_is_kept_whole_needs_no_spelling():
    game = piece("inn-1", "guard")
    game.step(120)
    assert game.run.won
    assert (game.graded, game.stage.hero.potions > 0) == ([], True)


def test_a_label_that_is_raided_must_be_respelled_and_that_is_no_evidence():
    game = piece("inn-1", "guard", play=False)
    script.move_hero(game.run.dungeon, game.stage.hero, *game.stage.room.entrance)
    game.step(1200)
    assert [prop.text for prop in game.stage.props if prop.text] == ["＿＿＿"]
    while not game.stage.question and game.stage.now < 3000:
        slay(game.stage, game.stage.room.middle, 40)
        game.step()
    game.run.reply("ホテル")
    game.step()
    assert [(grade.right, grade.aided) for grade in game.grades] == [(True, True)]


@pytest.mark.parametrize("right", [True, False])
def test_a_secret_allows_one_search(right):
    game = piece("school-1", "secret", play=False)
    game.step(2)
    hidden = game.picture(game.call.want)
    other = next(prop for prop in game.stage.props if prop.word and prop is not hidden)
    for thing in [hidden] if right else [other, hidden]:
        script.move_hero(game.run.dungeon, game.stage.hero, *thing.place)
        game.step(120)
    assert (game.run.dungeon.keys, game.graded, game.stage.line) == (right, [], None)


def test_the_hand_flattens_what_it_passes_and_strikes_a_hero_once():
    game = piece("school-1", "sweep", play=False)
    stage, dungeon = game.stage, game.run.dungeon
    script.move_hero(dungeon, stage.hero, *on_dial(stage, 18, 4))
    ahead, behind = (
        script.spawn_monster_near(dungeon, "crab", *on_dial(stage, at, 2)) for at in (20, 200)
    )
    ahead.held = behind.held = True
    game.step(36)
    assert (ahead.alive, behind.alive) == (False, True)
    assert 10 < stage.hero.full_health - stage.hero.health < 25


def test_the_power_key_casts_the_word_that_suits_the_fight():
    game = Round("inn-1", 0, lambda beat: getattr(beat, "power", "") == "kasa", play=False)
    powers = [LEXICON["kasa"], LEXICON["okane"]]
    game.step()
    game.run.invoke(game.run.handiest(powers))
    assert [game.run.charge(power) for power in powers] == [0, 1]
