import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.japanese import numbers
from game.japanese.conjugation import forms
from game.japanese.lexicon import Lexicon
from game.japanese.words import Kind, Word


@pytest.mark.parametrize(
    ("kind", "row"),
    [
        ("u-verb", "かう かいます かわない かって かった"),
        ("u-verb", "かく かきます かかない かいて かいた"),
        ("u-verb", "およぐ およぎます およがない およいで およいだ"),
        ("u-verb", "はなす はなします はなさない はなして はなした"),
        ("u-verb", "まつ まちます またない まって まった"),
        ("u-verb", "しぬ しにます しなない しんで しんだ"),
        ("u-verb", "あそぶ あそびます あそばない あそんで あそんだ"),
        ("u-verb", "のむ のみます のまない のんで のんだ"),
        ("u-verb", "かえる かえります かえらない かえって かえった"),
        ("u-verb", "いく いきます いかない いって いった"),
        ("u-verb", "ある あります ない あって あった"),
        ("u-verb", "くださる くださいます くださらない くださって くださった"),
        ("ru-verb", "みる みます みない みて みた"),
        ("irregular-verb", "する します しない して した"),
        ("irregular-verb", "くる きます こない きて きた"),
        ("i-adjective", "たかい - たかくない たかくて たかかった"),
        ("i-adjective", "いい - よくない よくて よかった"),
        ("i-adjective", "かわいい - かわいくない かわいくて かわいかった"),
        ("copula", "です - じゃありません で でした"),
    ],
)
def test_conjugation(kind, row):
    found = forms(Word("word", row.split()[0], ("word",), Kind(kind)))
    names = "", "polite", "negative", "te-form", "past"
    assert [found.get(name, "-") for name in names] == row.split()


@pytest.mark.parametrize(
    ("counter", "readings"),
    [
        ("", "14:じゅうよん 600:ろっぴゃく 3800:さんぜんはっぴゃく 10000:いちまん"),
        ("えん", "4:よえん 40:よんじゅうえん 8000:はっせんえん"),
        ("つ", "1:ひとつ 8:やっつ 10:とお"),
        ("ひき", "1:いっぴき 2:にひき 3:さんびき 4:よんひき 6:ろっぴき 100:ひゃっぴき"),
        ("ほん", "3:さんぼん 10:じゅっぽん 21:にじゅういっぽん"),
        ("ふん", "1:いっぷん 3:さんぷん 4:よんぷん 5:ごふん"),
        ("こ", "1:いっこ 3:さんこ 6:ろっこ"),
        ("さい", "1:いっさい 6:ろくさい 20:はたち"),
        ("にん", "1:ひとり 4:よにん 12:じゅうににん"),
        ("じ", "4:よじ 7:しちじ 9:くじ"),
        ("がつ", "4:しがつ 9:くがつ"),
        ("にち", "1:ついたち 2:ふつか 14:じゅうよっか 19:じゅうくにち 20:はつか"),
    ],
)
def test_counters_change_their_sounds(counter, readings):
    for number, said in (entry.split(":") for entry in readings.split()):
        assert numbers.counted(int(number), counter)[0] == said


def test_there_is_no_thirteenth_month():
    assert numbers.counted(13, "がつ") == []


COUNTERS = Lexicon(
    Word(name, kana, (name,), Kind.COUNTER)
    for name, kana in {"en": "えん", "hiki": "ひき", "nin": "にん", "ko": "こ"}.items()
)


@settings(derandomize=True, max_examples=300)
@given(st.integers(1, numbers.LARGEST), st.sampled_from(sorted(COUNTERS.words)))
def test_every_reading_of_a_number_resolves_to_that_number(number, counter):
    for said in numbers.counted(number, COUNTERS[counter].reading):
        assert [word.id for word in COUNTERS.parse(said).words] == [f"{number}-{counter}"]
