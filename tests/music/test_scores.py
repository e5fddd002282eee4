import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.commands import ROOT, BuildError
from tools.music.notation import read_line
from tools.music.reading import read_recipes, read_scores


def test_a_hold_carries_over_the_bar_line():
    notes = read_line("C4 . Eb4+G4 - | - A4")
    assert [(note.start, note.length, note.key) for note in notes] == [
        (0, 0.25, 60),
        (0.5, 1, 63),
        (0.5, 1, 67),
        (1.5, 0.5, 69),
    ]


def test_degrees_follow_the_chords():
    notes = read_line("1 10", ["A", "Am", "Asus"])
    assert [note.key for note in notes] == [45, 61, 45, 60, 45, 62]


@pytest.mark.parametrize("line", ["H4", "C4 | ", "C4 | C4 | C4", "2", "C4!!"])
def test_a_bad_line_is_refused(line):
    with pytest.raises(BuildError):
        read_line(line, ["C", "G"])


@settings(derandomize=True, max_examples=40)
@given(st.lists(st.lists(st.sampled_from(["D4", "don!", "-"]), min_size=1), max_size=4))
def test_a_line_without_rests_fills_its_bars(bars):
    notes = read_line(" | ".join(["C4", *map(" ".join, bars)]))
    assert sum(note.length for note in notes) == pytest.approx(len(bars) + 1)


def test_a_misspelt_field_names_its_file_and_effect(tmp_path):
    (tmp_path / "mine.toml").write_text("[pop]\nloudness = 3")
    with pytest.raises(BuildError, match=r"mine.toml \[pop\].*loudness"):
        read_recipes(tmp_path)


def test_every_loop_is_one_pass_of_its_score():
    pieces = tomllib.loads((ROOT / "assets/music.toml").read_text())
    for name, score in read_scores().items():
        assert all(score.arrange().values())
        assert ("loop" in pieces[name]) == score.loops
        if score.loops:
            start, end = pieces[name]["loop"]
            assert end - start == pytest.approx(score.seconds, abs=1e-4)


@pytest.mark.parametrize(("folder", "read"), [("music", read_scores), ("sound", read_recipes)])
def test_every_clip_has_a_source_and_every_source_a_clip(folder, read):
    assert {file.stem for file in (ROOT / "assets" / folder).glob("*.mp3")} == set(read())
