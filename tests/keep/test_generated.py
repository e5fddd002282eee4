"""Generated floors, as the bots find them."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.floors import read_kit
from game.content.lexicon import load_lexicon
from game.japanese.listed import Entry, Matcher
from game.story.keep.generated.floor import generate
from game.story.keep.generated.layout import _mirrored
from game.story.keep.generated.tasks import FRAME_WORDS, Stock
from game.story.keep.player import guessing, knowing
from game.story.keep.rooms import CLEARING
from game.story.keep.stage import Stage
from game.story.reviews import BOUND
from tests.support.desk import ROOT
from tools.story_balance import attempt

LEXICON, KIT = load_lexicon(ROOT), read_kit(ROOT)
FIVE = [LEXICON[word] for word in ("sushi", "ishi", "neko", "tako", "kasa")]
ODD = [
    Matcher([]).word(Entry(*row))
    for row in [
        ("鬱", "", "gloom"),
        ("橋", "はし", "bridge"),
        ("箸", "はし", "chopsticks"),
        ("ええ", "ええ", "yes"),
        ("はい", "はい", "yes"),
        ("Tシャツ", "ティーシャツ", "T-shirt"),
        ("宜しくお願いします。", "よろしくおねがいします", "pleased to meet you"),
    ]
]
STORY = [word for word in LEXICON.words.values() if word.kind not in BOUND]


def floor(words, seed=1, audible=True, sentences=False):
    return generate(KIT, LEXICON, Stock(words, lambda word: audible, sentences), seed)


def mechanics(keep):
    return {type(beat).__name__ for beat in keep.floor.beats()} - {"Fight", "Prize"}


def test_words_get_every_mechanic_that_they_can_support():
    assert mechanics(floor(FIVE)) == {"Boxes", "Ward", "Listen", "Spelling", "WordGate", "Giant"}
    assert mechanics(floor(ODD, audible=False)) == {"Boxes", "Ward", "Spelling", "WordGate"}
    assert mechanics(floor(ODD[1:2], audible=False)) == {"Spelling", "WordGate"}


def test_the_rooms_depend_on_the_seed_alone():
    assert floor(FIVE, 5).level.pieces == floor(ODD, 5, audible=False).level.pieces
    assert len({floor(FIVE, seed).level.pieces for seed in range(8)}) == 8


def test_every_room_leaves_space_for_words_and_for_doors_on_all_sides():
    clearing = range(-CLEARING, CLEARING + 1)
    for name, quarter in KIT.plans.rooms.items():
        signs = _mirrored(quarter)
        assert all(signs.get((x, y)) == "." for x in clearing for y in clearing), name
        assert all(sign == "." for tile, sign in signs.items() if min(map(abs, tile)) < 2), name


def test_the_sentence_frame_is_made_of_the_words_that_it_waits_for():
    lines = [say for beat in floor(FIVE, sentences=True).floor.beats() for say in beat.lines()]
    (sentence, *_) = [LEXICON.parse(line.say) for line in lines if " " in line.say]
    assert {word.id for word in sentence.words if word not in FIVE} == set(FRAME_WORDS)


def test_each_of_ten_words_is_asked(monkeypatch):
    asked, grade = set(), Stage.grade

    def spy(stage, words, *args, **keys):
        asked.update(words)
        grade(stage, words, *args, **keys)

    monkeypatch.setattr(Stage, "grade", spy)
    words = FIVE + ODD[:5]
    assert attempt(floor(words), "elf", knowing, 0).won
    assert asked == set(words)


@settings(derandomize=True, deadline=None, max_examples=5, database=None)
@given(
    st.integers(0, 2**64),
    st.lists(st.sampled_from(ODD) | st.sampled_from(STORY), min_size=1, max_size=10, unique=True),
    st.sampled_from([knowing, guessing]),
    st.booleans(),
)
def test_any_floor_can_be_won(seed, words, mind, sentences):
    hero = list(KIT.stats.heroes)[seed % 4]
    assert attempt(floor(words, seed, sentences=sentences), hero, mind, 0).won
