"""Ways in which other tools have failed learners, tried from end to end."""

from datetime import UTC, datetime, timedelta, timezone
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from game.content.font_parts import FILE, FOLDER, STORY_KANJI, is_ideograph
from game.content.library import Library
from game.content.reading import read_toml
from game.content.uploads import Upload
from game.content.word_lists.entries import read_word_list
from game.engine.fonts import Typeface
from game.japanese import markup
from game.japanese.grading import grade
from game.japanese.lexicon import Lexicon
from game.japanese.listed import Matcher
from game.japanese.memory import study_day
from game.japanese.voice import word_clip_name
from game.japanese.words import Word
from game.story.answers import judge
from game.story.dialog import Answer, Ask
from game.story.rivals import clash
from game.view.writing import Writing
from tests.support.desk import ROOT

LIBRARY = Library(ROOT)


def shipped_asks(*kinds):
    places = (f"{file.stem}/{name}" for file in LIBRARY.dialog_files() for name in read_toml(file))
    asks = {place: LIBRARY.node(place).ask for place in places}
    return {place: ask for place, ask in asks.items() if ask and ask.kind in kinds}


def is_right(ask, text):
    return judge(LIBRARY.lexicon, LIBRARY.items, ask, text).right


def listed(row):
    """A row of a player's own list, as the game shows and says it."""
    entry = read_word_list(Upload("list.csv", row.encode())).entries[0]
    word = Matcher([]).word(entry)
    return word, Lexicon([word], LIBRARY.lexicon.kana.values()).sentence_of(word)


def furigana(sentence):
    return {run.text: run.furigana for t in sentence.tokens for run in t.runs if run.furigana}


@pytest.mark.parametrize(
    ("wanted", "ways"),
    [
        ("すし", "susi sushi"), ("ちず", "tizu chizu"), ("くつ", "kutu kutsu"),
        ("ふね", "hune fune"), ("ひじ", "hizi hiji"), ("はなぢ", "hanadi"), ("つづき", "tuduki"),
        ("はっぴょう", "happyou"),
    ],
)  # fmt: skip
def test_every_romanisation_answers_a_question_and_casts_a_spell(wanted, ways):
    for kind in ("type", "tiles"):  # A spell is asked as tiles, and may be typed instead.
        ask = Ask(kind, [Answer(wanted, right=True)])
        assert all(is_right(ask, way) for way in ways.split())
        assert not is_right(ask, "happiyou")


def test_the_other_script_is_wrong_only_where_the_tiles_offer_both():
    answers = [Answer("シャツ", right=True)]
    both = Ask("tiles", answers, tiles=["シャ", "しゃ", "ツ", "つ"])
    assert [is_right(both, text) for text in ("シャツ", "しゃつ", "シャつ")] == [True, False, False]
    assert "script" in judge(LIBRARY.lexicon, {}, both, "しゃつ").correction.why
    assert is_right(Ask("type", answers), "しゃつ")


def test_whatever_a_correction_shows_is_accepted_when_typed_back():
    asks = shipped_asks("type", "tiles")
    rights = [(place, a.text) for place, ask in asks.items() for a in ask.answers if a.right]
    assert rights
    assert not [
        (place, shown)
        for place, text in rights
        for shown in (markup.plain(text), markup.reading(text))
        if not is_right(asks[place], shown)
    ]


def test_no_question_offers_two_choices_that_look_the_same():
    for place, ask in shipped_asks("reply", "pick").items():
        if ask.kind == "pick":
            words = [LIBRARY.lexicon[answer.text] for answer in ask.answers]
            shown = [word.picture or word.meanings[0] for word in words]
        else:
            shown = [markup.plain(answer.text) for answer in ask.answers]
        assert len(set(shown)) == len(shown), place


def test_words_that_sound_alike_are_never_offered_together(lexicon):
    assert clash(lexicon["hana-flower"], lexicon["hana-nose"])


@pytest.mark.parametrize(
    ("row", "above"),
    [
        ("飼い犬,かいいぬ,pet dog", {"飼": "か", "犬": "いぬ"}),
        ("裏切る,うらぎる,to betray", {"裏切": "うらぎ"}),
        ("タチの悪い,タチのわるい,nasty", {"悪": "わる"}),
        ("タチの悪い,たちのわるい,nasty", {"悪": "わる"}),
        ("今日、暗記[あんき],,learn it today", {"暗記": "あんき"}),
    ],
)
def test_a_list_s_furigana_stand_over_their_own_kanji(row, above):
    assert furigana(listed(row)[1]) == above


@pytest.mark.parametrize("width", range(70, 300, 24))
def test_a_line_with_no_spaces_wraps_in_its_box_and_never_strands_a_mark(width):
    pygame.font.init()
    typeface = Typeface(ROOT / FOLDER / FILE, ROOT / STORY_KANJI / FILE, is_ideograph)
    canvas = SimpleNamespace(typeface=typeface, cached=lambda key, make: make())
    text = "人々[ひとびと]は「コーヒーカップ」と、いいました。いろいろ「どうぞ」。"
    sentence = LIBRARY.lexicon.sentence_of(Word("line", text, ("a line",)))
    block = Writing(sentence, lambda piece: "").block(canvas, 26, width)
    breaks = [(a.text, b.text) for (a, up), (b, down) in pairwise(block.cells) if down.y > up.y]
    assert breaks
    assert block.width <= width
    assert not [pair for pair in breaks if pair[0][-1] == "「" or pair[1][0] in "。、」ーッ々"]


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("髪はねてる,かみはねてる,your hair sticks up", "かみはねてる"),
        ("何,なに,what", "なに"),
        ("何,なん,what", "なん"),
        ("方,かた,person", "かた"),
        ("方,ほう,direction", "ほー"),
    ],
)
def test_speech_is_made_from_the_reading_that_is_shown(row, said):
    assert listed(row)[1].spoken == said


def test_one_kanji_with_two_readings_has_two_clips():
    assert len({word_clip_name(listed(f"何,{kana},what")[0]) for kana in ("なに", "なん")}) == 2


@pytest.mark.parametrize(
    ("written", "reading", "guess"),
    [
        ("一匹", "いっぴき", "いちひき"),
        ("三匹", "さんびき", "さんひき"),
        ("2日", "ふつか", "ににち"),
        ("一日", "ついたち", "いちにち"),
    ],
)
def test_a_counted_word_is_shown_said_and_judged_alike(lexicon, written, reading, guess):
    text = f"{written}[{reading}]"
    sentence = lexicon.parse(text)
    assert (furigana(sentence), sentence.spoken) == ({written: reading}, reading)
    assert [grade(text, typed, lexicon).right for typed in (reading, guess)] == [True, False]


@pytest.mark.parametrize(("before", "after"), [(9, 9), (-8, -7), (-7, -8), (1, 2), (2, 1)])
def test_the_study_day_turns_once_at_four_whatever_the_zone_or_a_change_of_clocks(before, after):
    change = datetime(2027, 3, 14, 2, tzinfo=timezone(timedelta(hours=before))).astimezone(UTC)
    moments = [
        (change + timedelta(minutes=m)).astimezone(
            timezone(timedelta(hours=after if m >= 0 else before))
        )
        for m in range(-12 * 60, 12 * 60)
    ]
    turns = [now for last, now in pairwise(moments) if study_day(last) != study_day(now)]
    assert [(now.hour, now.minute) for now in turns] == [(4, 0)]
