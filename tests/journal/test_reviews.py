import random
from datetime import timedelta
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.japanese import markup
from game.japanese.lexicon import Lexicon
from game.japanese.memory import Memory, Skill
from game.japanese.words import Word
from game.story.answers import assemble, judge, read_tile, slots_for, tiles_for
from game.story.dialog import GAP
from game.story.dictionary import search
from game.story.reviews import Reviewer
from game.story.rivals import clash, rivals
from game.story.speech import read_label
from game.story.tutor import Tutor
from tests.journal.learner import NOW, learn, studied


def reviewer(lexicon, memory, grammar=None, seed=0, audible=False):
    tutor = Tutor(lexicon, grammar or {}, memory, lambda: NOW)
    return Reviewer(lexicon, grammar or {}, tutor, random.Random(seed), lambda word: audible)


def learner_of(library, words):
    lexicon, memory = Lexicon(words, library.lexicon.kana.values()), Memory()
    tutor = Tutor(lexicon, {}, memory, lambda: NOW)
    for word in words:
        tutor.teach_characters(word.reading, word)
    return lexicon, memory


def right_choices(lexicon, ask):
    """Every way of answering that the panel offers, of those that the judge accepts."""
    if ask.frame:
        offered = [assemble(ask.frame, [tile]) for tile in ask.tiles]
    elif ask.kind == "tiles":
        tiles = tiles_for(ask.wanted.text, ask.tiles)
        assert slots_for(ask) == [GAP] * len(tiles)
        offered = ["".join(tiles)]
    else:
        offered = [answer.text for answer in ask.answers]
    assert len(set(offered)) == len(offered)
    return [text for text in offered if judge(lexicon, {}, ask, text).right]


@pytest.mark.parametrize("producing", [False, True])
def test_every_question_can_be_shown_and_has_one_right_answer(library, memory, producing):
    lexicon, kinds = library.lexicon, set()
    maker = reviewer(lexicon, memory, library.grammar, audible=True)
    for item in memory.met:
        if review := maker.review(Skill(item, producing)):
            kinds.add(item.partition(":")[0])
            assert len(right_choices(lexicon, review.ask)) == 1, review
            assert all(read_tile(lexicon, review.ask, tile).text for tile in review.ask.tiles)
            assert (
                review.say is None or read_label(lexicon, review.say.say).text == review.word.text
            )
    assert kinds >= {"word", "kana", "grammar"}


def test_every_grammar_point_can_be_asked_both_ways(library, memory):
    maker = reviewer(library.lexicon, memory, library.grammar)
    for name in library.grammar:
        assert maker.review(Skill(f"grammar:{name}", False)).ask.kind == "reply"
        assert maker.review(Skill(f"grammar:{name}", True)).ask.kind == "tiles"


@settings(derandomize=True, max_examples=25, deadline=None)
@given(seed=st.integers(0, 10_000), share=st.floats(0.3, 0.95))
def test_nothing_is_tested_before_it_is_taught(library, seed, share):
    memory, chance = studied(library, NOW - timedelta(days=1)), random.Random(seed)
    memory.met = {item: at for item, at in memory.met.items() if chance.random() < share}
    skills = [Skill(item, chance.random() < 0.5) for item in chance.sample(list(memory.met), 40)]
    tutor = Tutor(library.lexicon, library.grammar, memory, lambda: NOW)
    for review in reviewer(library.lexicon, memory, library.grammar, seed).round(skills, 8):
        if review.word:
            assert tutor.has_met(review.word)
            assert tutor.can_read(review.word)
            assert all(memory.has_met(f"kana:{t}") for t in review.ask.tiles if t not in "っッー")
        if review.ask.kind == "pick":
            words = [library.lexicon[answer.text] for answer in review.ask.answers]
            assert all(map(tutor.has_met, words))
            assert not any(clash(*pair) for pair in combinations(words, 2))


@pytest.mark.parametrize(
    "pair",
    ["mise ichiba", "yasai kyuuri", "arigatou arigatou-gozaimasu", "sumimasen gomennasai",
     "ichi hitotsu", "san san-three", "kore kono"],
)  # fmt: skip
def test_a_word_that_could_also_be_right_is_never_a_rival(library, pair):
    one, other = (library.lexicon[name] for name in pair.split())
    assert rivals(one, [other, one, library.lexicon["neko"]], 3) == [library.lexicon["neko"]]


def test_a_typed_prompt_that_fits_two_words_accepts_both(library):
    words = [Word("hai", "はい", ("yes",)), Word("ee", "ええ", ("yes",))]
    lexicon, memory = learner_of(library, words)
    for minutes in (0, 5):
        memory.review("word:hai", True, True, NOW + timedelta(minutes=minutes))
    ask = reviewer(lexicon, memory).review(Skill("word:hai", True)).ask
    assert ask.kind == "type"
    assert [judge(lexicon, {}, ask, text).right for text in ("hai", "ee", "iie")] == [1, 1, 0]


def test_kanji_and_words_with_no_picture_or_clip(library):
    words = [Word("yama", "山[やま]", ("mountain",)), Word("kawa", "川[かわ]", ("river",))]
    lexicon, memory = learner_of(library, words)
    maker = reviewer(lexicon, memory)
    for item in ("word:yama", "kanji:山", "kana:や"):
        for producing in (False, True):
            review = maker.review(Skill(item, producing))
            assert len(right_choices(lexicon, review.ask)) == 1
            assert review.ask.cue == "mountain" if producing else not review.say.listen
    spelling = maker.review(Skill("kanji:山", True)).ask
    assert [markup.plain(answer.text) for answer in spelling.answers] == ["山", "川"]


def test_each_skill_is_due_by_its_own_card():
    memory, item = Memory(), "word:neko"
    memory.meet(item, NOW)
    assert list(memory.due(NOW)) == []
    assert list(memory.due(NOW + timedelta(minutes=4))) == [Skill(item, False)]
    learn(memory, item, NOW)
    later = NOW + timedelta(hours=1)
    assert list(memory.due(later)) == [Skill(item, True)]
    memory.review(item, True, False, later)
    assert list(memory.due(later)) == []
    assert list(memory.due(later + timedelta(minutes=2))) == [Skill(item, True)]


@pytest.mark.parametrize("query", ["neko", "NEKO", "ねこ", "ネコ", "ﾈｺ", "猫", " cat "])
def test_search(library, query):
    assert search(list(library.lexicon.words.values()), query)[0].id == "neko"


def test_every_word_is_found_by_its_reading_and_its_meaning(library):
    words = list(library.lexicon.words.values())
    for word in words:
        assert word in search(words, word.reading)
        assert word in search(words, word.meanings[0])
    assert search(words, "konnichiwa")[0].id == "konnichiwa"
    assert library.lexicon["neko"] in search(words, "nek")
    assert search(words, "zzz") == []
