from dataclasses import replace

import pytest
from pytest import approx

from game.dungeon import events as ev
from game.dungeon import script
from game.dungeon.boss import volley_aims
from game.dungeon.commands import FIRE
from game.dungeon.stats import MonsterStats
from game.dungeon.world import Status
from tests.dungeon.scenario import E, S, W, dungeon, hall, only, run, stats, tile, until

BEHIND_A_WALL = """
    ...........
    .#########.
    .#...o...#.
    .#.......#.
    .#####.###.
    ...........
    .#########.
    .#...@...#.
    .#.......#.
    ...........
"""


@pytest.mark.parametrize(
    ("sign", "level", "speed"),
    [
        ("g", "normal", 140),
        ("o", "normal", 120),
        ("w", "normal", 120),
        ("z", "normal", 180),
        ("o", "calm", 96),
    ],
)
def test_monsters_close_in_at_their_speed(sign, level, speed):
    game = dungeon(sign + ".........@", difficulty=level)
    run(game, 60)
    assert game.monsters[0].x - 16 == approx(speed)


@pytest.mark.parametrize(("sign", "damage"), [("g", 8 * 100 / 60), ("z", 240)])
def test_ghosts_and_death_spend_themselves_for_no_score(sign, damage):
    game = dungeon("@." + sign, "valkyrie")
    assert until(game, ev.MonsterDied).cause == "self harm"
    assert (game.heroes[0].health, game.heroes[0].score) == (approx(500 - damage / 2), 0)


def test_a_stuck_monster_stops_to_think():
    game = dungeon("@#o#")
    run(game, 3)
    assert game.monsters[0].think > 25


def test_a_blocked_monster_commits_to_a_detour():
    game = dungeon("""
        .#.
        .#.
        .#.
        @#o
        .#.""")
    run(game, 20)
    grunt = game.monsters[0]
    assert (grunt.facing, grunt.travel > 0, tile(grunt)) == (0, True, (2, 2))


@pytest.mark.parametrize(("level", "arrives"), [("normal", False), ("fierce", True)])
def test_only_fierce_monsters_find_their_way(level, arrives):
    game = dungeon(BEHIND_A_WALL, difficulty=level)
    assert bool(only(ev.HeroHurt, run(game, 420))) == arrives


@pytest.mark.parametrize(("gap", "restless", "moves"), [(35, 0, 1), (36, 0, 0), (36, 1, 1)])
def test_distant_monsters_sleep(gap, restless, moves):
    game = dungeon("o" + "." * (gap - 1) + "@", never_sleep=bool(restless))
    run(game, 30)
    assert (game.monsters[0].x > 16) == moves


def test_monsters_slink_away_from_a_fallen_hero():
    game = dungeon("@.d.....")
    script.hurt_hero(game, game.heroes[0], 999, "test")
    happened = run(game, 60)
    assert game.monsters[0].x == approx(80 + 60) and not only(ev.MonsterFired, happened)


def test_a_wizard_is_hidden_three_seconds_in_nine():
    wizard, grunt = dungeon("@wo").monsters
    assert sum(map(wizard.hidden, range(540))) == 180
    assert not any(map(grunt.hidden, range(540)))


def test_a_demon_shoots_the_hero():
    hurt = until(dungeon("@........d"), ev.HeroHurt)
    assert (hurt.amount, hurt.cause) == (10, "demon")


def test_friendly_fire_does_one_damage():
    game = dungeon("@...o....d")
    game.monsters[0].held = True
    until(game, ev.Damaged)
    assert game.monsters[0].health == 7


@pytest.mark.parametrize(("level", "wasted"), [("normal", True), ("fierce", False)])
def test_fierce_demons_do_not_fire_into_walls(level, wasted):
    game = dungeon("@#......d", difficulty=level)
    assert bool(only(ev.MonsterFired, run(game, 120))) == wasted


def test_a_generator_fills_its_cap_and_refills_from_the_pool_with_new_ids():
    game = dungeon(hall(30, 9, start=(0, 4), L=(12, 4)), immortal=True)
    run(game, 1800)
    assert len(game.monsters) == game.generators[0].brood == 5
    objects, ids = list(game.monsters), {monster.id for monster in game.monsters}
    script.slay_monsters(game, 0, 0, 9999)
    born = until(game, ev.MonsterSpawned)
    assert game.monsters[0] in objects and born.id not in ids
    assert game.monsters[0].health == 6


def test_a_walled_in_generator_wears_down_and_scores():
    game = dungeon("@W", "warrior")
    game.generators[0].wait = 999
    wear = []
    while game.generators:
        wear.append(game.generators[0].wear())
        run(game, 1, E | FIRE)
    assert (sorted(set(wear)), game.heroes[0].score) == ([0, 1, 2], 400)


def test_a_thief_steals_a_potion_and_drops_it_when_caught():
    game = dungeon("@..t......")
    game.heroes[0].potions = 1
    assert until(game, ev.HeroRobbed).kind == "potion"
    until(game, ev.MonsterDied, E | FIRE)
    assert (game.heroes[0].potions, [drop.kind for drop in game.treasures]) == (0, ["potion"])


def test_a_thief_runs_off_with_gold_but_never_keys():
    game = dungeon("@..t......")
    game.heroes[0].score, game.keys = 730, 1
    assert tile(until(game, ev.ThiefEscaped)) == (9, 0)
    assert (game.heroes[0].score, game.keys, game.monsters, game.treasures) == (230, 1, [], [])


@pytest.mark.parametrize(("command", "health"), [(0, 480), (W, 500)])
def test_a_lob_clears_walls_and_can_be_dodged(command, health):
    game = dungeon("....@#..l")
    until(game, ev.MonsterFired)
    assert tile(until(game, ev.ShotLanded, command)) == (4, 0)
    assert game.heroes[0].health == health


def test_a_new_monster_is_only_a_row():
    ogre = MonsterStats(score=1, health=50, speed=90, touch=60, size=80)
    table = replace(stats(), monsters={**stats().monsters, "ogre": ogre})
    game = dungeon(hall(12, 5, start=(0, 2)), table=table)
    assert tile(script.spawn_monster_near(game, "ogre", 999, 0)) == (10, 1)
    assert until(game, ev.HeroHurt).cause == "ogre"


def test_the_boss_sleeps_until_approached():
    game = dungeon(hall(20, 7, start=(0, 3), B=(15, 3)))
    assert not only(ev.BossPhaseBegan, run(game, 60))
    assert until(game, ev.BossPhaseBegan, E).phase == 0


def test_the_boss_warns_of_every_attack_in_each_phase():
    game = dungeon(hall(20, 15, start=(4, 7), B=(11, 7)), immortal=True)
    boss, patterns = game.bosses[0], set()
    for phase, share in enumerate([1, 0.6, 0.2]):
        boss.health = boss.full_health * share
        assert until(game, ev.BossPhaseBegan).phase == phase
        for _ in range(4):
            warning, then = until(game, ev.BossWarned), game.tick
            assert until(game, ev.BossAttacked).pattern == warning.pattern
            assert game.tick - then == warning.ticks >= 30
            patterns.add(warning.pattern)
    assert patterns == {"volley", "rain", "charge", "summon"}


def test_a_volley_flies_where_the_warning_pointed():
    game = dungeon(hall(20, 15, start=(3, 7), B=(11, 7)))
    until(game, ev.BossWarned)
    aims = volley_aims(game.bosses[0], game.bosses[0].attack)
    until(game, ev.BossAttacked, S)
    assert [(shot.dx, shot.dy) for shot in game.shots] == [
        approx((x * 3.5, y * 3.5)) for x, y in aims
    ]
    assert aims[2] == approx((-1, 0))


def test_the_exit_is_shut_until_the_boss_dies():
    game = dungeon(hall(20, 5, exit=(0, 2), start=(1, 2), B=(17, 2)))
    assert until(game, ev.HeroBlocked, W).kind == "exit"
    script.slay_monsters(game, 0, 0, 9999)
    until(game, ev.ExitsUnlocked, W)
    run(game, 2, W)
    assert game.status is Status.LEAVING
