from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.lexicon import load_lexicon
from game.content.reading import ContentError
from game.japanese import markup
from game.japanese.lexicon import ParseError
from game.japanese.line_breaks import may_break
from game.japanese.voice import word_clip_name
from tests.support.desk import ROOT

SHIPPED = load_lexicon(ROOT)


def pieces(sentence):
    return [piece for token in sentence.tokens for piece in token.pieces]


def test_markup_gives_the_print_and_the_reading():
    text = "今日、暗記[あんき] はな{hana-nose}は 1,000[せん]えん"
    assert markup.plain(text) == "今日、暗記 はなは 1,000えん"
    assert markup.reading(text) == "今日、あんき はなは せんえん"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("たなかさんですか。", "tanaka san desu ka"),
        ("えきからも", "eki kara mo"),
        ("学校[がっこう]へ 行[い]きます。", "gakkou e iku"),
        ("たべています", "taberu iru"),
        ("たべに いきませんでした", "taberu ni iku"),
        ("たかくなかったです", "takai desu"),
        ("しずかで", "shizuka desu"),
        ("鼻[はな]は はな{hana-flower}です", "hana-nose wa hana-flower desu"),
        ("くるま{kuruma}で", "kuruma de"),
        ("さんびゃくえんです", "300-en desu"),
        ("1,800[せんはっぴゃく]円[えん]", "1800-en"),
        ("三匹[さんびき] 2日[ふつか] 一日[ついたち] ひとつ", "3-hiki 2-nichi 1-nichi 1-tsu"),
        ("ひゃく", "hyaku"),
        ("「す{sound}」です", "desu"),
    ],
)
def test_a_line_resolves_to_dictionary_words(lexicon, text, words):
    assert [word.id for word in lexicon.parse(text).words] == words.split()


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("すしは すいかです", "「すいかです」 does not resolve"),
        ("はなです", "はな{hana-flower}です{desu} or はな{hana-nose}"),
        ("くるまで", "several ways"),
        ("かに", "does not resolve"),
        ("すしをは", "does not resolve"),
        ("すしパン", "does not resolve"),
        ("ぱん", "does not resolve"),
        ("寿司です", "reading in [kana]"),
        ("駅[すし]", "does not resolve"),
        ("三匹[さんひき]", "does not resolve"),
        ("200[さんびゃく]えん", "does not resolve"),
        ("す" * 500, "too long"),
    ],
)
def test_a_doubtful_phrase_is_refused_by_name(lexicon, text, says):
    with pytest.raises(ParseError) as refusal:
        lexicon.parse(text)
    assert says in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "romaji", "spoken"),
    [
        ("こんにちは", "ko n ni chi wa", "こんにちわ"),
        ("はい、すしは", "ha i su shi wa", "はい、 すし わ"),
        ("がっこうへ", "ga k kō e", "がっこー え"),
        ("学校[がっこう]を", "gakkō o", "がっこー お"),
        ("まっちゃ ゲーム", "ma t cha gē mu", "まっちゃ げーむ"),
        ("おもう みずうみ", "o mo u mi zu u mi", "おもう みずうみ"),
        ("せんえん", "se n' e n", "せんえん"),
        ("ではありません", "de wa a ri ma se n", "でわありません"),
        ("……じゃありません！？", "ja a ri ma se n", "じゃありません！"),
    ],
)
def test_romaji_and_voice_follow_the_pronunciation(lexicon, text, romaji, spoken):
    sentence = lexicon.parse(text)
    assert [piece.romaji for piece in pieces(sentence) if piece.romaji] == romaji.split()
    assert sentence.spoken == spoken


def test_furigana_stand_over_kanji_only(lexicon):
    shown = [piece[:2] for piece in pieces(lexicon.parse("飼[か]い犬[いぬ]"))]
    assert shown == [("飼", "か"), ("い", ""), ("犬", "いぬ")]


def test_a_price_knows_its_listed_words(lexicon):
    assert lexicon["300-en"].parts == ("hyaku", "en")


def test_homophones_have_a_clip_each(lexicon):
    assert word_clip_name(lexicon["hana-nose"]) != word_clip_name(lexicon["hana-flower"])


def test_no_line_starts_with_a_closing_mark_or_ends_with_an_opening_one():
    assert not any(may_break("す", mark) for mark in "。、」ーッ々ょ")
    assert not may_break("「", "す")
    assert may_break("。", "「")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Neko,ねこ,cat,noun", "lower-case"),
        ("neko,猫,cat,noun", "must be kana"),
        ("neko,ねこ,,noun", "meaning is empty"),
        ("neko,ねこ,cat,animal", "must be one of"),
        ("neko,ねこ,cat,u-verb", "dictionary form"),
        ("neko,ねこ,cat, puss,noun", "too many cells"),
        ("inu,いぬ,dog,noun", "already used in town.csv"),
    ],
)
def test_a_bad_row_is_named(load, row, cause):
    with pytest.raises(ContentError, match=f"town.csv: line 3: .*{cause}"):
        load(f"id,word,meaning,kind\ninu,いぬ,dog,noun\n{row}\n")


def test_the_charts_are_whole_and_every_basic_kana_has_a_hook():
    groups = Counter(entry.group for entry in SHIPPED.kana.values())
    assert groups == {"basic": 92, "voiced": 50, "contracted": 66}
    assert all(entry.hook for entry in SHIPPED.kana.values() if entry.group == "basic")


fragments = [word.word for word in SHIPPED.words.values()] + list(" 。「[]{}3日っー")


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(fragments), max_size=3).map("".join))
def test_a_line_is_refused_or_drawn_whole(text):
    with suppress(ParseError):
        drawn = "".join(piece.text for piece in pieces(SHIPPED.parse(text)))
        assert drawn == markup.plain(text).replace(" ", "")
