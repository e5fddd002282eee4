"""Sounds joined into bundles, in the story's order, and the zip that they keep small."""

import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.library import Library
from game.story.speech import clip_for, read_label
from tools.commands import ROOT, BuildError
from tools.site.itch import write_zip
from tools.site.output import Output
from tools.site.project import write_files
from tools.site.sounds import MOST, pieces, publish_sounds
from tools.site.story_order import ANYWHERE, story_order


@settings(derandomize=True, max_examples=50)
@given(st.dictionaries(st.text("abc", min_size=1), st.integers(1, 2 * MOST)))
def test_pieces_hold_every_sound_in_order_and_only_a_lone_one_is_large(lengths):
    cut = list(pieces(lengths))
    assert [item for piece in cut for item in piece.items()] == list(lengths.items())
    assert all(len(piece) == 1 or 0 < sum(piece.values()) <= MOST for piece in cut)


def test_a_new_clip_changes_few_pieces():
    names = [f"voice/hana/{number}" for number in range(600)]
    before, after = (
        {tuple(piece) for piece in pieces(dict.fromkeys(clips, 7000))}
        for clips in (names, [*names[:50], "voice/hana/new", *names[50:]])
    )
    assert len(before) > 50
    assert len(after - before) <= 3


def test_bundles_go_by_chapter_and_a_clip_that_is_not_made_yet_is_left_out(tmp_path):
    sounds = {"voice/a/1": b"1", "voice/a/2": b"22", "voice/b/3": b"333", "voice/words/4": b"4"}
    order = dict.fromkeys(["voice/b/3", "voice/a/0", "voice/words/4", "voice/a/1"], "inn")
    bundles = publish_sounds(sounds, order, Output(tmp_path, 1))
    assert {
        url.split(".")[0]: (gzip.decompress((tmp_path / url).read_bytes()), list(lengths.values()))
        for url, lengths in bundles.items()
    } == {
        "files/voice/inn-lines": (b"3331", [3, 1]),
        "files/voice/inn-words": (b"4", [1]),
        "files/voice/a": (b"22", [2]),
    }


def test_the_story_opens_the_order_and_chapters_follow_the_road():
    library, order = Library(ROOT), story_order(ROOT)
    assert clip_for("hana", read_label(library.lexicon, "すしです。")) in list(order)[:8]
    road = [town for town, place in library.places.items() if not place.within]
    assert list(dict.fromkeys(order.values())) == [*road, ANYWHERE]
    assert list(order.values()).count(ANYWHERE) < len(order) / 10


def test_a_site_with_too_many_files_for_itch_is_refused(tmp_path):
    write_files(tmp_path / "site", {str(number): b"" for number in range(1001)})
    with pytest.raises(BuildError, match="1001 files"):
        write_zip(tmp_path / "site", tmp_path / "site.zip")
