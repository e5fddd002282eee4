import shutil

import pytest

from game.checks.report import report
from game.japanese.kana_patterns import follows_from
from tools.commands import ROOT


def test_grade_exits_with_the_verdict(cli):
    assert cli("grade", "猫[ねこ]", "ねこ").code == 0
    wrong = cli("grade", "猫[ねこ]", "いぬ")
    assert wrong.code == 1
    assert wrong.err.strip()


def test_the_report_has_its_documented_shape(cli):
    counts = cli("report", "--json").json
    words = counts.pop("words")
    assert " ".join(counts) == (
        "chapters districts npcs quests arcade_levels story_floors bosses kana kanji "
        "grammar_points lines voiced_lines"
    )
    assert all(type(count) is int for count in counts.values())
    assert counts["arcade_levels"] == len(list(ROOT.glob("levels/arcade/*.png")))
    assert {tuple(word) for word in words} == {("word", "reading", "meaning", "uses")}


def test_only_what_the_story_uses_is_counted(tmp_path):
    for folder in ("assets", "levels"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    before = report(tmp_path)
    (tmp_path / "assets/words/x.csv").write_text(
        "id,word,meaning,kind\nx,沼[ぬま],marsh,noun\ny,蕨[わらび],bracken,noun", encoding="utf-8"
    )
    line = '{ who = "hana", say = "沼[ぬま]です。", en = "A marsh." }'
    (tmp_path / "assets/dialogs/x.toml").write_text(f"x.steps = [{line}, {line}]", encoding="utf-8")
    after = report(tmp_path)
    assert after.pop("words")[len(before.pop("words")) :] == [
        {"word": "沼", "reading": "ぬま", "meaning": "marsh", "uses": 1}
    ]
    assert after == before | {"lines": before["lines"] + 1, "kanji": before["kanji"] + 1}


@pytest.mark.parametrize(
    ("kana", "taught", "expected"),
    [
        ("ぞ", "そ ぎ", True),
        ("ぞ", "そ", False),
        ("ぞ", "ぎ", False),
        ("ぽ", "ほ ぎ", False),
        ("きょ", "き よ しゃ", True),
        ("きょ", "き よ", False),
        ("ソ", "そ", False),
    ],
)
def test_a_kana_follows_from_its_parts_and_a_lesson_on_the_pattern(kana, taught, expected):
    assert follows_from(kana, taught.split()) is expected
