from pathlib import Path

import pytest

from game.content.library import Library
from game.content.reading import ContentError
from tools.voices.accent import AccentPhrase, clause_lines, clauses
from tools.voices.cast import Voice, read_voices
from tools.voices.shelf import Shelf
from tools.voices.verdict import heard_together, is_heard
from tools.voices.wanted import Clip, Take

ROOT = Path(__file__).parents[2]
VOICES = {"hana": Voice("jf_alpha")}


@pytest.fixture(scope="module")
def parse():
    return Library(ROOT).lexicon.parse


@pytest.fixture
def clip(parse):
    return Clip("voice/hana/1", "hana", parse("ねこです。"))


@pytest.fixture
def root(tmp_path):
    (tmp_path / "tools/voices").mkdir(parents=True)
    (tmp_path / "tools/voices/vouched.toml").touch()
    return tmp_path


def test_every_speaker_has_a_voice_of_their_own():
    speakers = [*Library(ROOT).cast, "narrator", "words"]
    voices = read_voices(ROOT, speakers)
    assert len(set(voices.values())) == len(voices)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no voice for hana"),
        ('hana = { kokoro = "bob" }', "jf_alpha"),
        ('hana = { kokoro = "jf_alpha", speed = 0 }', "speed runs"),
    ],
)
def test_a_missing_or_impossible_voice_is_refused(tmp_path, text, cause):
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/voices.toml").write_text(text)
    with pytest.raises(ContentError, match=cause):
        read_voices(tmp_path, ["hana"])


@pytest.mark.parametrize(("accent", "melody"), [(0, "LHH"), (1, "HLL"), (2, "LHL"), (3, "LHH")])
def test_accents_follow_the_tokyo_patterns(accent, melody):
    assert "".join("LH"[high] for high in AccentPhrase("きゅーり", accent).highs()) == melody


def test_particles_join_the_word_before_and_punctuation_ends_a_clause(parse):
    first, second = clauses(parse("……はい、これは かさです。"), lambda word: 0)
    assert (first.spoken, first.mark) == ("はい", "、")
    assert second.phrases == [("これわ", 0), ("かさです", 1)]


@pytest.mark.parametrize(
    ("line", "transcript", "right"),
    [
        ("これは かさです。", "これは傘です", True),
        ("あっ、ねこ！", "あ、ネコ!", True),
        ("みかん", "みかんみかんみかんみ", True),
        ("かさ", "ガサ", False),
        ("えき", "えきえ", False),
        ("おじいさん", "おじさん", False),
        ("ねっこ", "ねこ", False),
        ("おもちや", "おもちゃ", False),
        ("はい。", "", False),
    ],
)
def test_a_transcript_must_match_sound_for_sound(parse, line, transcript, right):
    assert is_heard(parse(line), transcript, lambda text: text) is right


def test_a_clip_is_made_again_only_when_its_voice_or_file_changes(root, clip):
    Shelf(root, VOICES).put(Take(clip, "kokoro", b"mp3", "猫です", is_heard=True))
    assert Shelf(root, VOICES).is_settled(clip)
    assert not Shelf(root, {"hana": Voice("jf_nezumi")}).is_settled(clip)
    (root / "assets/voice/hana/1.mp3").write_bytes(b"other")
    assert not Shelf(root, VOICES).is_settled(clip)


def test_a_misheard_clip_is_withheld_until_vouched_for(root, clip):
    Shelf(root, VOICES).put(Take(clip, "jtalk", b"mp3", "エコです"))
    assert not list(root.rglob("*.mp3"))
    assert Shelf(root, VOICES).is_settled(clip)
    assert not Shelf(root, VOICES).is_settled(clip, retry=True)
    vouched = '"voice/hana/1" = { take = "jtalk", reason = "Measured." }'
    (root / "tools/voices/vouched.toml").write_text(vouched)
    shelf = Shelf(root, VOICES)
    assert not shelf.is_settled(clip)
    shelf.put(Take(clip, "jtalk", b"mp3", "エコです"))
    assert (root / "assets/voice/hana/1.mp3").read_bytes() == b"mp3"


def test_a_clip_that_nobody_says_any_more_is_removed(root, clip):
    Shelf(root, VOICES).put(Take(clip, "kokoro", b"mp3", "猫です", is_heard=True))
    Shelf(root, VOICES).keep_only([])
    assert not list(root.rglob("*.mp3"))
    assert not Shelf(root, VOICES).entries


@pytest.mark.parametrize(
    ("transcript", "right"),
    [
        ("イス、傘、おじいさん", [True, True, True]),
        ("いす、がさ、おじいさん", [True, False, True]),
        ("いす、おじいさん", [True, False, True]),
        ("いす、かさ、おじさん", [True, True, False]),
        ("いすよ、かさ、おじいさん", [False, False, True]),
    ],
)
def test_a_row_clears_only_the_clips_clear_of_any_fault(parse, transcript, right):
    lines = [parse(line) for line in ("いす", "かさ", "おじいさん")]
    assert heard_together(lines, transcript, lambda text: text) == right


def test_a_draft_gives_way_only_to_a_take_that_is_heard_right(root, clip):
    shelf, file = Shelf(root, VOICES), root / "assets/voice/hana/1.mp3"
    assert shelf.put(Take(clip, "jtalk", b"plain", is_heard=True)).verdict == "draft"
    assert shelf.improve(Take(clip, "kokoro", b"wrong")).verdict == "heard"
    assert file.read_bytes() == b"plain"
    shelf.improve(Take(clip, "kokoro", b"natural", is_heard=True))
    assert file.read_bytes() == b"natural"


def test_a_line_is_cut_into_clauses_that_lose_no_sound(parse):
    line = parse("……あっ、かさ！？ これは かさです。")
    assert [part.spoken for part in clause_lines(line)] == [
        "あっ、",
        "かさ！",
        "これ わ かさ です。",
    ]


def test_a_breath_follows_the_topic_and_only_the_last_part_asks(parse):
    [clause] = clauses(parse("これは わたしの かさ？"), lambda word: 0)
    breaths = [([p.spoken for p in part.phrases], part.mark) for part in clause.breaths()]
    assert breaths == [(["これわ"], ""), (["わたしの", "かさ"], "？")]
