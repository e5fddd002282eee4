"""The floors as files, and as the bots find them."""

import shutil
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.floors import floor_ids, read_keep, read_spells
from game.content.lexicon import load_lexicon
from game.content.library import Library
from game.content.reading import ContentError
from game.dungeon import script
from game.dungeon.commands import FIRE
from game.dungeon.events import HeroFired
from game.dungeon.options import Member
from game.japanese.words import Word
from game.story.keep import loot, magic
from game.story.keep.deck import Deck
from game.story.keep.player import goal_of, guessing, knowing
from game.story.keep.run import Run
from tests.support.desk import ROOT
from tools.story_balance import attempt

LEXICON = load_lexicon(ROOT)
FLOORS = floor_ids(ROOT)
HEROES = ("warrior", "elf", "valkyrie", "wizard")


@cache
def keep(floor):
    return read_keep(ROOT, floor, LEXICON)


@cache
def played(floor, mind):
    return attempt(keep(floor), HEROES[FLOORS.index(floor) % 4], mind, 0)


@pytest.mark.parametrize("floor", FLOORS)
def test_a_bot_that_knows_the_words_finishes(floor):
    result = played(floor, knowing)
    assert result.won
    assert result.right == result.asked >= 3


def test_a_bot_that_guesses_does_clearly_worse_but_is_never_stuck():
    floors = ("station-1", "station-2", "market-3")
    knows, guesses = ([played(floor, mind) for floor in floors] for mind in (knowing, guessing))
    assert all(result.won for result in guesses)
    assert sum(r.seconds for r in guesses) > 1.3 * sum(r.seconds for r in knows)
    assert sum(r.hurt for r in guesses) > 1.5 * sum(r.hurt for r in knows)
    assert sum(r.right for r in guesses) < 0.6 * sum(r.asked for r in guesses)


def test_the_same_seed_gives_the_same_floor():
    assert len({attempt(keep("opening"), "elf", guessing, 5) for _ in range(2)}) == 1


def test_every_speaker_is_in_the_cast():
    beats = [beat for name in floor_ids(ROOT) for beat in keep(name).floor.beats()]
    speakers = {line.who for beat in beats for line in beat.lines()}
    assert {"spirit", "karakasa", "ponta", "player"} <= speakers <= set(Library(ROOT).cast)


def quiet_run():
    """In the room of the three boxes, where nothing happens until one is chosen."""
    opening = keep("opening")
    deck = Deck([LEXICON[word] for word in opening.floor.words])
    return Run(opening, [Member("warrior")], deck, room=1)


def step(run, command=0):
    run.advance()
    events = run.dungeon.step(run.steer([command]))
    run.hear(events)
    return events


@pytest.mark.parametrize("word", read_spells(ROOT))
def test_every_spell_has_its_picture_and_sound_and_thins_a_crowd(word):
    run = quiet_run()
    for _ in range(16):
        script.spawn_monster_near(run.dungeon, "imp", *run.stage.room.middle)
    magic.cast(run.stage, LEXICON[word], run.stage.room.middle)
    # A lure strikes only as it ends.
    spell = keep("opening").spells[word]
    for _ in range(round(spell.seconds * 60) + 30 if spell.effect == "lure" else 300):
        step(run)
    assert len(run.dungeon.monsters) <= 8
    assert (ROOT / f"assets/art/words/{LEXICON[word].picture}.svg").exists()
    assert (ROOT / f"assets/sound/{spell.sound}.mp3").exists()


def test_the_fan_triples_shots_without_hastening_them():
    def volleys(fan):
        run = quiet_run()
        run.stage.grant(loot.FAN, fan)
        return sum(isinstance(e, HeroFired) for _ in range(400) for e in step(run, FIRE))

    assert volleys(10) == volleys(0) > 10


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.permutations(keep("station-1").floor.words))
def test_a_missed_word_returns_after_one_other(ids):
    deck = Deck([LEXICON[word] for word in ids])
    missed = deck.draw()
    deck.miss(missed)
    assert [deck.draw() == missed for _ in range(3)] == [False, True, False]
    assert missed not in deck.rivals(missed, 3)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('do = "boxes"', 'do = "chests"', "room 2: `do` must be one of"),
        ('want = "sushi"', 'want = "sashimi"', "room 2: there is no word called 'sashimi'"),
        ("imp*6", "goblin*6", "room 1: there is no monster called 'goblin'"),
        ("imp*6", "imp*9999999999", "room 1: a horde has 1 to"),
        ('generators = "imp"', 'generators = "barrel"', "there is no generator called 'barrel'"),
        ("gold gold gold gold", "rubies", "there is no treasure called 'rubies'"),
        ("[[rooms]]", "[[rooms]]\n[[rooms]]", "room 5: needs marks 50"),
    ],
)
def test_a_mistake_in_a_floor_is_named(tmp_path, old, new, cause):
    shutil.copytree(ROOT / "levels/keep", tmp_path / "levels/keep")
    (tmp_path / "assets").symlink_to(ROOT / "assets")
    file = tmp_path / "levels/keep/opening.toml"
    file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(ContentError) as raised:
        read_keep(tmp_path, "opening", LEXICON)
    assert cause in str(raised.value)
    assert "opening.toml" in str(raised.value)


def test_rivals_are_near_misses_that_are_never_also_right():
    words = [LEXICON[word] for word in ("kagi", "sushi", "kaki", "kani")]
    twins = [Word("a", "かぎ", ("hook",)), Word("b", "かぎや", ("key",))]
    twins.append(Word("c", "かぎこ", ("latch",), picture="key"))
    rivals = Deck(twins + words).rivals(words[0], 9)
    assert [word.id for word in rivals] == ["kaki", "kani", "sushi"]


def test_the_goal_leads_round_a_wall_to_a_foe_who_is_near_but_hidden():
    run = quiet_run()
    x, y = run.stage.room.middle
    script.place_obstacle(run.dungeon, "screen", x + 32, y)
    foe = script.spawn_monster_near(run.dungeon, "imp", x + 64, y)
    run.dungeon.relocate(run.stage.hero, x + 4, y)
    assert goal_of(run) == (foe.x, foe.y)
