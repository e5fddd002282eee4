"""What every chapter's keep must have."""

import shutil
from functools import cache

import pytest

from game.content.floors import floor_ids, read_keep, read_spells
from game.content.library import Library
from game.content.looks import Looks
from game.content.reading import ContentError
from game.dungeon.commands import FIRE, IDLE
from game.dungeon.options import Member
from game.story.keep.beats.boss import BossFight
from game.story.keep.beats.prize import POWER, grant_powers
from game.story.keep.deck import Deck
from game.story.keep.hordes import muster
from game.story.keep.run import Run
from tests.keep.test_playing import begin
from tests.support.desk import DESKTOP, PHONE, ROOT, Desk
from tests.support.round import LEXICON

CHAPTERS = tuple(town for town in Library(ROOT).places if f"{town}-3" in floor_ids(ROOT))


@cache
def keep(floor):
    return read_keep(ROOT, floor, LEXICON)


def floors(chapter):
    return [keep(f"{chapter}-{number}").floor for number in (1, 2, 3)]


def boss(chapter):
    [fight] = [beat for beat in floors(chapter)[2].beats() if isinstance(beat, BossFight)]
    return fight


def powers(chapters):
    variables = {}
    for chapter in chapters:
        grant_powers(floors(chapter)[2], variables)
    return variables


def test_each_chapter_brings_an_enemy_a_power_and_a_boss_with_a_trick_of_its_own():
    met, tricks = set(), set()
    for count, chapter in enumerate(CHAPTERS, 1):
        hordes = [h for floor in floors(chapter) for beat in floor.beats() for h in beat.hordes()]
        kinds = set(muster(" ".join(hordes)))
        assert boss(chapter).monster not in met
        assert kinds - met - {boss(chapter).monster}, chapter
        met |= kinds
        trick = boss(chapter).rounds[0]
        tricks.add((type(trick), getattr(trick, "look", ""), getattr(trick, "becomes", False)))
        assert len(tricks) == len(powers(CHAPTERS[:count])) == count, chapter
    assert {name.removeprefix(POWER) for name in powers(CHAPTERS)} <= set(read_spells(ROOT))


@pytest.mark.parametrize("floor", floor_ids(ROOT))
def test_a_friend_can_join_in_any_room(floor):
    plan = keep(floor)
    for index, room in enumerate(plan.rooms):
        run = Run(plan, [Member("elf")], Deck([LEXICON[word] for word in plan.floor.words]), index)
        for _ in range(3):
            run.advance()
            run.dungeon.step(run.steer([IDLE, FIRE]))
        assert [room.holds(hero.x, hero.y) for hero in run.dungeon.standing()] == [True, True]


def test_all_scenery_is_fetched_with_its_floor():
    for floor in (keep(name).floor for name in floor_ids(ROOT)):
        for thing in floor.scenery:
            file = ROOT / f"assets/art/{thing.art}.svg"
            assert file.exists()
            assert f"assets/art/{file.parent.name}" in ("assets/art/words", *floor.folders)


@pytest.mark.parametrize("size", [DESKTOP, PHONE, PHONE[::-1]])
def test_every_power_is_on_the_screen(size):
    with Desk(size=size) as desk:
        desk.game.profile.story.variables |= powers(CHAPTERS)
        begin(desk, "opening")
        buttons = [t.box for t in desk.game.stack.top.ui.targets.all if t.label.startswith("Cast")]
        assert len(buttons) == len(CHAPTERS)
        assert all(desk.engine.canvas.box.contains(box) for box in buttons)


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_last_boss_wears_the_first_and_keeps_clear_of_the_cards(size):
    with Desk(size=size) as desk:
        begin(desk, "shrine-3", 4)
        scene = desk.game.stack.top
        stage = scene.stage
        stage.hero.health = 1e4
        desk.until(lambda: stage.boss and not stage.boss.held, hurrying=True)
        assert stage.poses[stage.boss.id].art == "keep/monster-karakasa"
        desk.until(lambda: stage.puzzle, hurrying=True)
        desk.wait(1.5)
        _, head = scene.view.camera.to_screen(stage.boss.x, stage.boss.y - 64)
        assert head > scene.view.framing.covered > 150


@pytest.fixture
def copy(tmp_path):
    """The game's data, with the parts that a new monster or spell touches free to edit."""
    shutil.copytree(ROOT / "levels/keep", tmp_path / "levels/keep")
    for folder, own in (("assets", "art"), ("assets/art", "keep")):
        (tmp_path / folder).mkdir()
        for path in (ROOT / folder).iterdir():
            if path.is_file():
                shutil.copy(path, tmp_path / folder)
            elif path.name != own:
                (tmp_path / folder / path.name).symlink_to(path)
    shutil.copytree(ROOT / "assets/art/keep", tmp_path / "assets/art/keep")
    return tmp_path


def edit(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")


def add_monster(copy):
    row = "planted = { score = 5, health = 3, speed = 90, touch = 10 }"
    edit(copy / "assets/dungeon.toml", "\n[monsters]\n", f"\n[monsters]\n{row}\n")
    art = copy / "assets/art/keep"
    shutil.copy(art / "monster-imp.svg", art / "monster-planted.svg")


def test_a_new_monster_is_one_row_and_one_picture(copy):
    add_monster(copy)
    edit(copy / "levels/keep/opening.toml", "imp*6", "planted*6")
    with Desk(root=copy) as desk:
        begin(desk, "opening")
        dungeon = desk.game.stack.top.dungeon
        desk.until(lambda: [monster.kind for monster in dungeon.monsters] == ["planted"] * 6)
        desk.key("SPACE", True)
        desk.until(lambda: dungeon.heroes[0].score == 5)


def test_a_new_monster_s_generator_needs_no_picture(copy):
    add_monster(copy)
    nest = "planted = { score = 5, health = 3, longest_wait = 0.5, cap = 2 }"
    edit(copy / "assets/dungeon.toml", "\n[generators]\n", f"\n[generators]\n{nest}\n")
    edit(copy / "levels/keep/opening.toml", '"fight", ', '"fight", generators = "planted*4", ')
    with Desk(root=copy) as desk:
        begin(desk, "opening")
        dungeon = desk.game.stack.top.dungeon
        desk.until(lambda: "planted" in [monster.kind for monster in dungeon.monsters])


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_boss_has_one_name_on_its_bar_and_by_its_lines(chapter):
    fight = boss(chapter)
    assert Looks(ROOT).monsters[fight.monster].name == Library(ROOT).cast[fight.who].name


def test_an_unknown_effect_is_named(copy):
    edit(copy / "assets/spells.toml", '"heal"', '"tickle"')
    with pytest.raises(ContentError, match=r"sushi.*there is no effect called 'tickle'"):
        read_spells(copy)
