"""Every Arcade level is sound, cannot be made unwinnable, and is finished by the bot."""

from pathlib import Path

import pytest

from game.content.arcade import FOLDER, load_stages
from game.content.level import read_level
from game.content.reading import read_toml
from game.content.stats import read_stats
from game.dungeon.bot import Bot
from game.dungeon.dungeon import Dungeon
from game.dungeon.geometry import TILE, span, ticks
from game.dungeon.options import Member, Options
from game.dungeon.world import Status
from tools.ascii_level import parse_level
from tools.balance import play

ROOT = Path(__file__).resolve().parents[2]
STATS = read_stats(ROOT / "assets/dungeon.toml")
HEROES = list(STATS.heroes)
STAGES = load_stages(ROOT)
DUNGEONS = [stage for stage in STAGES if not stage.training]

every_stage = pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.id)


def start(stage, *heroes):
    party = [Member(hero, player) for player, hero in enumerate(heroes)]
    return Dungeon(read_level(stage.file(ROOT)), STATS, party, 0, Options())


def places(level, family, kind=""):
    return {(at.column, at.row) for at in level.find(family) if at.piece.kind == kind}


def beside(place):
    x, y = place
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def spread(first, onward):
    seen, pending = {first}, [first]
    while pending:
        found = onward(pending.pop()) - seen
        seen |= found
        pending += found
    return frozenset(seen)


def walkable(level, shut):
    """Teleporters form rings, so a hero can walk back from anywhere in this area."""
    links = level.teleporter_links()

    def onward(place):
        steps = (beside(place) | {links.get(place, place)}) - shut
        return {step for step in steps if level.is_floor(*step)}

    return spread(level.start, onward)


def can_be_stranded(level):
    """Whether any order of opening doors ends with no key to find and no exit in reach."""
    tiles, exits = places(level, "door"), places(level, "exit")
    keys = places(level, "treasure", "key")
    doors = frozenset(spread(tile, lambda place: beside(place) & tiles) for tile in tiles)
    stranded = []

    def after_one_more(shut):
        area = walkable(level, exits.union(*shut))
        if any(beside(way_out) & area for way_out in exits):
            return set()  # Opening more doors takes nothing out of reach.
        near = [door for door in shut if any(beside(tile) & area for tile in door)]
        if not near or len(keys & area) == len(doors - shut):
            stranded.append(shut)
            return set()
        return {shut - {door} for door in near}

    spread(doors, after_one_more)
    return bool(stranded)


@pytest.mark.parametrize(
    ("row", "stranded"),
    [("$+@k+>", True), ("k+@k+>", False), ("$+@kk+>", False), ("@+k>", True), ("@k++>", False)],
)
def test_the_key_proof_finds_a_wasted_key(row, stranded):
    assert can_be_stranded(parse_level(row)) is stranded


@every_stage
def test_no_order_of_doors_strands_the_party(stage):
    assert not can_be_stranded(read_level(stage.file(ROOT)))


@every_stage
def test_a_level_has_no_warnings_and_no_loot_out_of_reach(stage):
    level = read_level(stage.file(ROOT))
    assert level.warnings == []
    loot = {(at.column, at.row) for at in level.find("treasure")}
    assert loot <= walkable(level, places(level, "exit"))


def test_the_list_matches_the_pictures_themes_and_music():
    assert {stage.file(ROOT) for stage in STAGES} == set((ROOT / FOLDER).glob("*.png"))
    themes = {folder.name for folder in (ROOT / "assets/art/themes").iterdir()}
    assert {stage.theme for stage in STAGES} <= themes
    assert {stage.music for stage in STAGES} <= set(read_toml(ROOT / "assets/music.toml"))


@every_stage
def test_the_bot_finishes_from_a_fresh_start(stage):
    hero = HEROES[STAGES.index(stage) % len(HEROES)]
    assert play(start(stage, hero)).status is Status.LEAVING


def test_four_bots_finish_the_first_dungeon_together():
    assert play(start(DUNGEONS[0], *HEROES)).status is Status.LEAVING


def test_a_horde_is_loose_within_30_seconds_of_the_first_dungeon():
    dungeon, bot = start(DUNGEONS[0], "warrior"), Bot()
    hero, doors = dungeon.heroes[0], len(dungeon.doors)
    while sum(door.alive for door in dungeon.doors) == doors and dungeon.tick < ticks(30):
        hero.potions = 0  # Or the bot blasts the horde through the gate.
        dungeon.step([bot.command(dungeon)])
    near = [one for one in dungeon.monsters if span(one.x - hero.x, one.y - hero.y) < 12 * TILE]
    assert dungeon.tick < ticks(30)
    assert len(near) >= 50
