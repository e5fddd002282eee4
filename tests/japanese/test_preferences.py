"""A set phrase and the particle は come before words spelled like them, and hide none."""

import pytest

from game.content.lexicon import load_lexicon
from game.japanese.lexicon import ParseError
from tests.support.desk import ROOT

WORDS = """id,word,kanji,meaning,kind
sumimasen,すみません,,excuse me,phrase
sumu,すむ,住む,live,u-verb
hashiru,はしる,走る,run,u-verb
tooth,は,歯,tooth,noun
haha,はは,母,mother,noun
sushi,すし,寿司,sushi,noun
mosquito,か,蚊,mosquito,noun
flower,はな,花,flower,noun
nose,はな,鼻,nose,noun
desu,です,,is,copula
wa,は,,as for,particle
ga,が,,marks the subject,particle
o,を,,marks the object,particle
ka,か,,asks,particle
"""


@pytest.fixture
def lexicon(load):
    return load(WORDS)


def ids(sentence):
    return " ".join(word.id for word in sentence.words)


@pytest.mark.parametrize(
    ("text", "words", "spoken"),
    [
        ("すみません", "sumimasen", "すみません"),
        ("はしっては", "hashiru wa", "はしって わ"),
        ("「すし」は", "sushi wa", "すし わ"),
    ],
)
def test_the_everyday_reading_needs_no_pick(lexicon, text, words, spoken):
    sentence = lexicon.parse(text)
    assert (ids(sentence), sentence.spoken) == (words, spoken)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("は{tooth}", "tooth"),
        ("歯[は]", "tooth"),
        ("はが", "tooth ga"),
        ("はを", "tooth o"),
        ("はです", "tooth desu"),
        ("は{tooth}は", "tooth wa"),
        ("歯[は]は", "tooth wa"),
        ("ははは", "haha wa"),
        ("すみません{sumu}", "sumu"),
        ("住[す]みません", "sumu"),
        ("すみます", "sumu"),
        ("住[す]みませんでした", "sumu"),
        ("すみませんでした{sumu}", "sumu"),
        ("すみません{sumimasen}でした", "sumimasen desu"),
        ("は{wa}", "wa"),
    ],
)
def test_a_pick_a_kanji_or_the_grammar_reaches_the_other_word(lexicon, text, words):
    assert ids(lexicon.parse(text)) == words


def test_a_tooth_is_said_ha_beside_the_particle(lexicon):
    assert lexicon.parse("は{tooth}は").spoken == "は わ"


@pytest.mark.parametrize("text", ["はなは", "か", "すみませんか"])
def test_the_preference_settles_no_other_doubt(lexicon, text):
    with pytest.raises(ParseError, match="several ways"):
        lexicon.parse(text)


@pytest.mark.parametrize("text", ["は", "「は」です", "すみませんでした"])
def test_a_phrase_that_could_well_be_the_other_word_is_refused(lexicon, text):
    with pytest.raises(ParseError, match="several ways"):
        lexicon.parse(text)


def test_every_shipped_word_is_reached_by_its_pick():
    shipped = load_lexicon(ROOT)
    for word in shipped.words.values():
        assert shipped.parse(shipped.sentence_of(word).source).words == [word]


def test_that_and_um_are_never_taken_for_each_other():
    shipped = load_lexicon(ROOT)
    with pytest.raises(ParseError, match="several ways"):
        shipped.parse("あの ねこ")
