"""The shipped content passes every check, and every check catches a planted fault."""

import shutil
from operator import methodcaller

import pytest

from game.content.library import Library
from tools.commands import ROOT
from tools.proofread.checks import CHECKS, proofread
from tools.proofread.content import EXCEPTIONS

STORY = "assets/dialogs/opening.toml"
WORDS = "assets/words/station.csv"
TOWN = "levels/station/town.toml"
QUEST = """
[x]
chapter = 1
title = "Planted"
done = "fed"
steps = [{ text = "Go.", town = "station", target = "nope" }]
"""
CHAPTER = """
[99]
title = "Planted"
town = "station"
teaches = "Nothing"
recap = [{ picture = "words/nope", text = "Nothing." }]
"""
NINTH = "assets/chapters/9-x.toml"
MONSTER = "\n[monsters.planted]\nscore = 1\nhealth = 1\nspeed = 1\ntouch = 1\n"
TILES = """
[planted.ask]
kind = "tiles"
tiles = ["ねこ", "出口"]
answers = [{ text = "ねこ", en = "cat", right = true }]
"""


@pytest.mark.parametrize("check", CHECKS)
def test_the_shipped_content_has_no_fault(check):
    faults = proofread(ROOT, [check])
    assert not faults, "\n".join(faults)


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    root = tmp_path_factory.mktemp("content")
    for folder in ("assets", "levels", EXCEPTIONS.parent):
        shutil.copytree(ROOT / folder, root / folder)
    return root


def faults_after(copy, check, file, edit):
    """The file is then put back, since the tests share the copy."""
    target = copy / file
    before = target.read_text(encoding="utf-8") if target.exists() else ""
    target.write_text(edit(before), encoding="utf-8")
    try:
        return "\n".join(proofread(copy, [check]))
    finally:
        target.write_text(before, encoding="utf-8") if before else target.unlink()


def node(*steps):
    return f"\n[planted]\nsteps = [{', '.join(steps)}]\n"


def say(text, english="Planted."):
    return f'{{ who = "hana", say = "{text}", en = "{english}" }}'


@pytest.mark.parametrize(
    ("check", "file", "added", "expected"),
    [
        ("files", STORY, node('{ sound = "nope" }'), "opening.toml: planted: there is no sound"),
        ("files", TOWN, '\n[things.x]\nat = "nope"', "town.toml: x: there is no marker “nope”"),
        ("files", STORY, "\n[planted", "opening.toml: not valid TOML"),
        ("files", STORY, TILES, "planted: the tile 「出口」 cannot be read"),
        ("tables", "assets/items.toml", '\n[x]\nword = "nope"', "x: there is no word “nope”"),
        ("tables", WORDS, "x,ぬま,沼,marsh,noun,nope,,", "station.csv: x: there is no picture"),
        (
            "tables",
            TOWN,
            '\n[things.x]\nlook = "people/hana"\npose = "nope"',
            "x: there is no pose",
        ),
        ("tables", "assets/quests.toml", QUEST, "quests.toml: x: there is no thing “nope”"),
        ("tables", "assets/quests.toml", QUEST.replace("= 1", "= 99"), "has no chapter 99"),
        ("tables", "assets/chapters.toml", CHAPTER, "99: there is no look “words/nope”"),
        ("tables", NINTH, '[items.x]\nword = "nope"', "9-x.toml: x: there is no word “nope”"),
        ("tables", NINTH, "[places.inn]", "9-x.toml: inn: already used in 3-inn.toml"),
        ("tables", NINTH, "[quest.x]", "9-x.toml: quest: must be a table, one of chapters,"),
        ("tables", "assets/dungeon.toml", MONSTER, "there is no look “keep/monster-planted”"),
        ("lines", STORY, node(say("ぬぬぬです。")), "planted: 「ぬぬぬです。」 does not resolve"),
        ("lines", TOWN, '\n[things.x]\ntext = "ねこ"', "town.toml: x: 「ねこ」 has no English"),
        ("glyphs", STORY, node('{ tell = "🐈" }'), "the font has no 🐈"),
        (
            "clips",
            "assets/dialogs/x.toml",
            node(say("ねこの ねこの いす。")),
            "x.toml: planted: 「",
        ),
        ("dictionary", WORDS, "x,ぬこ,犬,dog,noun,,,", "x: JMdict has no 「犬」 read 「ぬこ」"),
        ("dictionary", WORDS, "x,ぬま,沼,teapot,noun,,,", "x: JMdict gives 「ぬま」 as “marsh"),
        ("dictionary", WORDS, "x,ける,蹴る,to kick,ru-verb,,,", "「ける」 as a ru-verb"),
        ("readings", STORY, node(say("一[いち] 本[ほん]です。")), "planted: the analyser reads"),
        ("variables", TOWN, '\n[things.x]\nstates = [{ when = "nope" }]', "x: “nope” is tested"),
        ("variables", TOWN, '\n[things.x]\nstates = [{ when = "lunch=x" }]', "“lunch=x” is tested"),
        ("unused", WORDS, "x,ぬま,沼,marsh,noun,,,", "x: 「ぬま」 is in no line"),
    ],
)
def test_a_planted_fault_is_named(copy, check, file, added, expected):
    assert expected in faults_after(copy, check, file, lambda text: text + added)


def test_an_unreadable_tile_of_a_boss_s_gate_is_named(copy):
    edit = methodcaller("replace", '"来[き]ては"', '"来ては"')
    faults = faults_after(copy, "tables", "levels/keep/harbour-3.toml", edit)
    assert "the tile 「来ては」 cannot be read" in faults


def test_a_floor_s_unknown_theme_is_named(copy):
    edit = methodcaller("replace", 'theme = "', 'theme = "no-')
    faults = faults_after(copy, "tables", "levels/keep/opening.toml", edit)
    assert "opening.toml: there is no theme “no-" in faults


def test_a_new_district_is_told_of_its_place_on_the_map_and_its_exits(copy):
    library = Library(copy)
    last = [name for name, place in library.places.items() if not place.within][-1]
    places, town = copy / "assets/chapters/99-planted.toml", copy / "levels/planted"
    places.write_text("[places.planted]", encoding="utf-8")
    shutil.copytree(copy / "levels/waiting-room", town)
    try:
        faults = [fault.rpartition("/")[2] for fault in proofread(copy, ["tables"])]
    finally:
        places.unlink()
        shutil.rmtree(town)
    assert faults == [
        f"{len(library.chapters)}-{last}.toml: {last}: it needs an exit called “planted”",
        "99-planted.toml: planted: it needs a [map.planted], to say where this district is",
        f"99-planted.toml: planted: it needs an exit called “{last}”",
    ]


def test_an_example_town_needs_no_roles_but_a_story_town_does(copy):
    template = (copy / "levels/examples/Template town.svg").read_text(encoding="utf-8")
    planted = [copy / "levels" / folder / "planted.svg" for folder in ("examples", "station")]
    for file in planted:
        file.write_text(template.replace("</svg>", "<text>Hi</text></svg>"), encoding="utf-8")
    try:
        faults = proofread(copy, ["files"])
    finally:
        for file in planted:
            file.unlink()
    example, story = ([f for f in faults if str(file) in f] for file in planted)
    assert len(example) == 1
    assert "text" in example[0]
    assert any("gives a role to" in fault for fault in story)
