from math import hypot

import pytest
from pytest import approx

from game.dungeon import events as ev
from game.dungeon.commands import AIM_ASSIST, FIRE, IDLE, POTION, direction_in, steer
from game.dungeon.world import Status
from tests.dungeon.scenario import (
    NE,
    NW,
    SE,
    E,
    N,
    S,
    W,
    dungeon,
    hall,
    hold,
    only,
    run,
    tile,
    until,
)


@pytest.mark.parametrize("way", [E, SE])
@pytest.mark.parametrize(
    ("kind", "speed"), [("warrior", 200), ("valkyrie", 220), ("wizard", 240), ("elf", 260)]
)
def test_heroes_walk_at_their_speed_diagonals_included(kind, speed, way):
    game = dungeon(hall(12, 12, start=(0, 0)), kind)
    run(game, 60, way)
    hero = game.heroes[0]
    assert hypot(hero.x - 16, hero.y - 16) == approx(speed)
    assert hypot(hero.x - hero.previous_x, hero.y - hero.previous_y) == approx(speed / 60)


def test_a_stick_snaps_to_eight_directions():
    assert [steer(0, 0), steer(1, -0.3), steer(1, -0.5), steer(-0.1, 1)] == [IDLE, E, NE, S]
    assert direction_in(15 | FIRE) == direction_in(IDLE)


@pytest.mark.parametrize("drawing", ["@.#.", "@. .", "@."])
def test_wall_void_and_outside_stop_a_hero_with_no_gap(drawing):
    game = dungeon(drawing, "warrior")
    run(game, 60, E)
    assert 63.5 < game.heroes[0].x + 8 <= 64.001


def test_a_diagonal_slides_along_a_wall():
    game = dungeon("""
        ######
        @.....""")
    run(game, 60, NE)
    assert tile(game.heroes[0]) == (5, 1)


@pytest.mark.parametrize(("miss", "column"), [(14, 4), (-14, 4), (30, 1)])
def test_a_near_miss_is_eased_into_a_corridor(miss, column):
    game = dungeon("""
        ..###
        @....
        ..###""")
    hero = game.heroes[0]
    game.relocate(hero, hero.x, hero.y + miss)
    run(game, 60, E)
    assert tile(hero)[0] == column


@pytest.mark.parametrize(("free", "column"), [(False, 0), (True, 3)])
def test_firing_roots_a_hero_unless_the_option_says_not(free, column):
    game = dungeon("@...", fire_while_moving=free)
    assert only(ev.HeroFired, run(game, 60, E | FIRE))
    assert tile(game.heroes[0]) == (column, 0)


@pytest.mark.parametrize(
    ("kind", "reload", "point_blank"),
    [("warrior", 24, 12), ("valkyrie", 21, 11), ("wizard", 18, 9), ("elf", 15, 8)],
)
def test_a_hit_halves_the_reload(kind, reload, point_blank):
    for way, interval in [(E, reload), (W, point_blank)]:
        game = dungeon("#@" + "." * 30, kind)
        until(game, ev.HeroFired, way | FIRE)
        first = game.tick
        until(game, ev.HeroFired, way | FIRE)
        assert game.tick - first == interval


def test_shots_kill_and_score():
    game = hold(dungeon("@....o", "warrior"))
    until(game, ev.Damaged, E | FIRE)
    assert game.monsters[0].last_hit == game.tick
    died = until(game, ev.MonsterDied, E | FIRE)
    assert (died.kind, died.cause, died.player, tile(died)) == ("grunt", "shot", 0, (5, 0))
    assert (game.heroes[0].score, game.monsters) == (30, [])


@pytest.mark.parametrize("drawing", ["@..z.g", "@..$.g", "@..+.g", "@..>.g", "@..#.g", "@.. .g"])
def test_what_absorbs_shots_is_unharmed(drawing):
    happened = run(hold(dungeon(drawing)), 90, E | FIRE)
    assert {tile(hit)[0] for hit in only(ev.ShotHit, happened)} <= {2, 3}
    assert only(ev.ShotHit, happened) and not only((ev.Damaged, ev.Destroyed), happened)


@pytest.mark.parametrize(("sign", "dies"), list(zip("gdowz", [0, 1, 1, 1, 0], strict=True)))
def test_melee_hurts_only_the_solid(sign, dies):
    game = hold(dungeon("@" + sign))
    assert len(only(ev.MonsterDied, run(game, 60, E))) == dies


def test_a_diagonal_push_lands_one_blow_a_tick():
    game = hold(dungeon("@o", "warrior"))
    run(game, 5, NW)
    until(game, ev.Damaged, NE)
    before = game.monsters[0].health
    run(game, 1, NE)
    assert before - game.monsters[0].health == approx(50 / 60)


@pytest.mark.parametrize(
    ("sign", "health", "score", "keys", "potions"),
    [
        ("h", 550, 10, 0, 0),
        ("x", 475, 0, 0, 0),
        ("a", 520, 10, 0, 0),
        ("b", 530, 10, 0, 0),
        ("c", 540, 10, 0, 0),
        ("k", 500, 20, 1, 0),
        ("p", 500, 50, 0, 1),
        ("$", 500, 100, 0, 0),
    ],
)
def test_treasure(sign, health, score, keys, potions):
    game = dungeon("@" + sign, "valkyrie")
    until(game, ev.TreasureCollected, E)
    hero = game.heroes[0]
    assert (hero.health, hero.score, game.keys, hero.potions) == (health, score, keys, potions)
    assert game.treasures == []


@pytest.mark.parametrize(("kind", "reach"), [("warrior", 4), ("elf", 12), ("wizard", 20)])
def test_a_potion_kills_death_through_walls_within_its_reach(kind, reach):
    game = hold(dungeon("#G#@#" + "." * (reach - 2) + "zz", kind))
    game.heroes[0].potions = 2
    happened = run(game, 5, POTION)
    assert [tile(died)[0] - 3 for died in only(ev.Destroyed, happened)] == [reach]
    assert (game.heroes[0].potions, game.heroes[0].score) == (1, 500)


def test_the_drain_ignores_armour_warns_once_and_kills():
    game = dungeon("@", "warrior", drain=True)
    game.heroes[0].health = 102
    happened = run(game, 600)
    assert game.heroes[0].health == 82
    assert len(only(ev.HealthLow, happened)) == 1 and not only(ev.HeroHurt, happened)
    until(game, ev.LevelLost, limit=2500)
    assert (game.status, game.heroes[0].health) == (Status.LOST, 0)


def test_an_immortal_hero_stops_at_one():
    game = dungeon("z@z", immortal=True, damage_scale=10)
    run(game, 200)
    assert (game.status, game.heroes[0].health) == (Status.PLAYING, 1)


@pytest.mark.parametrize(
    ("command", "auto", "hits"),
    [
        (E, False, 0),
        (E | AIM_ASSIST, False, 1),
        (N | AIM_ASSIST, False, 0),
        (AIM_ASSIST, False, 1),
        (W, True, 1),
    ],
)
def test_help_in_aiming(command, auto, hits):
    game = hold(
        dungeon(
            """
        .#.....
        g#@....
        .#.....
        ......g""",
            auto_aim=auto,
        )
    )
    died = only(ev.MonsterDied, run(game, 40, command | FIRE))
    assert [tile(ghost) for ghost in died] == [(6, 3)] * hits
