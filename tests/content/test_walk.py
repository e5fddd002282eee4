"""The walk, on a story of its own: earn a coin, buy an apple, and hand it over."""

import shutil

import pytest

from tools.commands import ROOT
from tools.proofread.checks import proofread

STORY = """
[arrive]
steps = [
  { who = "hana", say = "ねこです。", en = "It's a cat." },
  { kana = "ね こ", word = "neko" },
  { set = "yen+=100" },
]

[shop.ask]
kind = "pay"
answers = [{ text = "100", right = true, next = "bought" }]

[bought]
steps = [{ set = "apple+=1" }]

[hana.ask]
kind = "give"
answers = [{ text = "apple", right = true, next = "spell" }]
otherwise = "oops"

[oops]
steps = [{ tell = "Oops." }]

[spell.ask]
kind = "tiles"
tiles = ["ね", "こ", "は"]
answers = [{ text = "ねこ", en = "cat", right = true, next = "done" }]

[done]
steps = [{ set = "apple-=1 fed" }]

[cat]
steps = [{ tell = "A cat." }]
"""
FILES = {
    "assets/dialogs/opening.toml": STORY,
    "assets/places.toml": "[station]",
    "assets/quests.toml": """
[lunch]
chapter = 1
title = "Lunch"
done = "fed"
steps = [
  { when = "!apple", text = "Buy.", town = "station", target = "stall" },
  { text = "Give.", town = "station", target = "hana" },
]""",
    "levels/station/town.toml": """
name = "えき"
en = "Station"
things.stall = { talk = "opening/shop" }
things.hana = { look = "people/hana", talk = "opening/hana" }
things.cat = { talk = "opening/cat" }
""",
    "levels/keep/cellar.toml": """
name = "Cellar"
theme = "cellar"
music = "town"
words = ["inu"]
rooms = [{ beats = [] }]
""",
}
CAT = '{ tell = "A cat." }'
TOLL = """]
[cat.ask]
kind = "KIND"
answers = [{ text = "WHAT", right = true, next = "toll" }]
[toll]
steps = [{ set = "!apple" }"""


@pytest.fixture
def walk(tmp_path):
    for part in ("assets/words", "assets/art"):
        (tmp_path / part).parent.mkdir(exist_ok=True)
        (tmp_path / part).symlink_to(ROOT / part)
    (tmp_path / "levels/station").mkdir(parents=True)
    for part in ("assets/items.toml", "assets/cast.toml", "levels/station/town.svg"):
        shutil.copy(ROOT / part, tmp_path / part)

    def faults(old="", new=""):
        assert any(old in text for text in FILES.values())
        for name, text in FILES.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text.replace(old, new), encoding="utf-8")
        return "\n".join(proofread(tmp_path, ["walk"]))

    return faults


def test_a_sound_story_passes(walk):
    assert walk() == ""


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("yen+=100", "yen+=50", "quests.toml: lunch: the step “Buy.” never advances"),
        ('target = "hana"', 'target = "cat"', "the step “Give.” never advances"),
        ('{ text = "Give."', '{ when = "x", text = "Give."', "lunch: the log is empty"),
        (CAT, TOLL.replace("KIND", "pay").replace("WHAT", "50"), "after cat in station, the step"),
        (CAT, TOLL.replace("KIND", "give").replace("WHAT", "apple"), "after cat in station"),
        (
            '{ tell = "Oops." }',
            '{ who = "hana", say = "わたしの いぬです。", en = "My dog." }',
            "opening.toml: oops: 「わたしの いぬです。」 has 3 new words: inu, no, watashi",
        ),
        ('talk = "opening/cat"', 'talk = "opening/cat", text = "わたしの いぬ"', "cat: 「わたしの"),
        ('text = "ねこ"', 'text = "はこ"', "spell: tested before any line has introduced it: hako"),
        (
            'kana = "ね こ"',
            'kana = "ね"',
            "spell: 「ねこ」 needs kana that have not been taught: こ",
        ),
        (CAT, '{ recall = "inu", right = true }', "cat: tested before"),
        (CAT, '{ floor = "cellar" }', "cat: on the floor “cellar”, tested before"),
        ('otherwise = "oops"', "", "oops: unreachable"),
        (f"[{CAT}]", f'[{CAT}]\nnext = "cat"', "cat: a dead end"),
        ('en = "cat",', 'en = "cat", when = "x",', "spell: a dead end"),
        (CAT, '{ act = "nobody" }', "cat: there is no thing “nobody” in station"),
        (CAT, '{ act = "hana", pose = "nope" }', "there is no pose “nope” for people/hana"),
        (CAT, '{ camera = "nowhere" }', "there is no thing or spot “nowhere”"),
        (CAT, '{ travel = "station", at = "nowhere" }', "there is no spot “nowhere”"),
    ],
)
def test_a_planted_fault_is_named(walk, old, new, expected):
    assert expected in walk(old, new)
