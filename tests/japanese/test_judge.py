import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.lexicon import load_lexicon
from game.japanese.grading import grade
from game.japanese.kana import to_katakana
from game.japanese.typing import kana_as_typed, next_variant
from tests.support.desk import ROOT

LEXICON = load_lexicon(ROOT)

RIGHT = {
    "ほん": ["hon", "honn", "HON", " hon ", "ホン"],
    "こんや": ["kon'ya", "konnya", "kon’ya"],
    "おんな": ["onna", "onnna", "on'na"],
    "こんにちは": ["konnichiwa", "konnichiha", "konnnitiha", "こんにちは。"],
    "しんぶん": ["shinbun", "shimbun", "sinnbunn"],
    "ちぢむ": ["chijimu", "tidimu", "tizimu"],
    "つづく": ["tsuzuku", "tuduku"],
    "ふじ": ["fuji", "huzi"],
    "ぴょ": ["pyo", "pixyo"],
    "ゲーム": ["ge-mu", "geemu", "gēmu", "げーむ", "ｹﾞｰﾑ"],
    "とうきょう": ["toukyou", "tōkyō", "Tôkyô"],
    "まっちゃ": ["matcha", "maccha", "mattya"],
    "パン": ["ﾊﾟﾝ", "ｐａｎ", "ハ\u309aン", "ハ゜ン"],
    "ド": ["ト\u3099"],
    "三匹[さんびき]": ["三匹", "さんびき", "sanbiki"],
    "学校[がっこう]へ 行[い]きます。": ["gakkou e ikimasu", "学校へいきます", "がっこうhe行きます"],
    "わたしは パンを たべます": ["watashi wa pan o tabemasu", "パンを わたしは たべます"],
    "すしを ください": ["寿司をください", "sushiwokudasai"],
}
WRONG = [
    ("こんや", "konya", ""),
    ("ぴょ", "piyo", "small ゃ"),
    ("おばあさん", "obasan", "long vowel"),
    ("おじさん", "おじいさん", "long vowel"),
    ("とうきょう", "tokyo", "long vowel"),
    ("きって", "kite", "small っ"),
    ("きって", "きつて", "small っ"),
    ("かぎ", "kaki", "voicing mark"),
    ("三匹[さんびき]", "sanhiki", "voicing mark"),
    ("わたしは ねこです", "わたしわ ねこです", "particles"),
    ("わたしは ねこです", "私も猫です", "particle"),
    ("わたしは パンを たべます", "たべます パンを わたしは", ""),
    ("わたしの かぎです", "かぎの わたしです", ""),
    ("はは", "hawa", ""),
    ("はな", "wana", ""),
    ("ねこ", "", ""),
    ("ねこ", "ねこねこ", ""),
]


@pytest.mark.parametrize(("expected", "typed"), [(e, t) for e in RIGHT for t in RIGHT[e]])
def test_every_usual_way_is_right(expected, typed):
    assert grade(expected, typed, LEXICON).right


@pytest.mark.parametrize(("expected", "typed", "slip"), WRONG)
def test_a_wrong_answer_is_refused_and_a_near_miss_named(expected, typed, slip):
    verdict = grade(expected, typed, LEXICON)
    assert not verdict.right
    assert slip in verdict.hint


def test_the_script_matters_only_where_it_is_tested():
    assert grade("シュ", "しゅ").right
    assert not grade("シュ", "しゅ", tests_script=True).right
    assert grade("シュ", "シュ", tests_script=True).right


def test_every_word_is_accepted_just_as_the_game_shows_it():
    for word in LEXICON.words.values():
        sentence = LEXICON.sentence_of(word)
        romaji = "".join(piece.romaji for piece in sentence.tokens[0].pieces)
        for shown in filter(None, (word.text, word.reading, word.kanji, romaji)):
            assert grade(sentence.source, shown, LEXICON).right, (word.id, shown)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("n", "n"), ("na", "な"), ("ny", "ny"), ("nyu", "にゅ"), ("honn", "ほん"),
        ("onna", "おんな"),
        ("onnna", "おんな"), ("kon'ya", "こんや"), ("konnya", "こんや"), ("gakk", "がっk"),
        ("matcha", "まっちゃ"), ("ko-hi-", "こーひー"), ("didu", "ぢづ"), ("aiueo", "あいうえお"),
    ],
)  # fmt: skip
def test_romaji_turns_to_kana_as_it_is_typed(typed, shown):
    assert kana_as_typed(typed) == shown


def test_the_pad_s_mark_goes_round():
    assert "".join(map(next_variant, "はばぱかがつっやんヒ")) == "ばぱはがかっづゃんビ"


kana = st.lists(st.sampled_from([k for k in LEXICON.kana if k < "ァ"]), min_size=1, max_size=6)


@settings(derandomize=True, max_examples=200)
@given(kana.map("".join), kana.map("".join))
def test_kana_are_right_exactly_when_they_are_the_same(one, other):
    assert grade(one, to_katakana(other)).right == (one == other)
    assert grade(one, one).right


@settings(derandomize=True, max_examples=200)
@given(st.text(max_size=12), st.text(max_size=12))
def test_nothing_typed_can_break_the_judge(expected, typed):
    assert grade(expected, typed, LEXICON).right in (True, False)
