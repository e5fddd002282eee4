from datetime import UTC, datetime
from pathlib import Path

import pytest

from game.content.lexicon import load_lexicon
from game.japanese.memory import Memory
from game.story.answers import judge, read_tile
from game.story.dialog import Answer, Ask
from game.story.speech import read_label
from game.story.tutor import Tutor

FIRE = Ask("tiles", [Answer("火[ひ]", right=True)], tiles=["火", "日", "水"])


@pytest.fixture(scope="module")
def lexicon():
    return load_lexicon(Path(__file__).parents[2])


def test_a_lone_kanji_is_a_tile_with_no_reading(lexicon):
    (piece,) = read_tile(lexicon, FIRE, "火").tokens[0].pieces
    assert (piece.text, piece.furigana) == ("火", "")


@pytest.mark.parametrize(
    ("tile", "printed", "reading"),
    [
        ("入[はい]", "入", "はい"),
        ("入[はい]っ", "入っ", "はいっ"),
        ("お入[はい]", "お入", "おはい"),
    ],
)
def test_a_piece_of_a_word_is_a_tile_that_keeps_its_reading(lexicon, tile, printed, reading):
    sentence = read_tile(lexicon, Ask("tiles", [], tiles=[tile, "ります"]), tile)
    assert (sentence.text, sentence.spoken, sentence.words) == (printed, reading, [])


def test_a_sign_may_lose_the_character_after_a_kanji(lexicon):
    assert read_label(lexicon, "入[いり]＿").text == "入＿"


def test_a_kanji_that_only_sounds_right_is_wrong(lexicon):
    assert [judge(lexicon, {}, FIRE, tile).right for tile in FIRE.tiles] == [True, False, False]


def test_a_review_of_a_kanji_does_not_print_its_reading(lexicon):
    tutor = Tutor(lexicon, {}, Memory(), lambda: datetime(2027, 1, 1, tzinfo=UTC))
    (piece,) = lexicon.parse("山[やま]{sound}").tokens[0].pieces
    assert tutor.aid(piece, "off", "auto", testing=True) == "やま"
    tutor.teach_characters("山", lexicon["yama"])
    assert tutor.aid(piece, "off", "auto", testing=True) == ""


@pytest.mark.parametrize("phrase", ["したです", "したに", "したは"])
def test_under_is_not_taken_for_the_past_of_suru(lexicon, phrase):
    assert lexicon.parse(phrase).words[0].id == "shita"
