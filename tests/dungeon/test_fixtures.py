import pytest

from game.dungeon import events as ev
from game.dungeon.commands import FIRE, POTION
from game.dungeon.options import Member
from game.dungeon.world import Status
from tests.dungeon.scenario import E, W, dungeon, only, run, tile, until


def test_a_door_stays_shut_without_a_key():
    game = dungeon("@+.")
    assert until(game, ev.HeroBlocked, E).kind == "door"
    run(game, 60, E)
    assert tile(game.heroes[0]) == (0, 0)


def test_one_key_ripples_through_joined_doors_only():
    game = dungeon("""
        @kk+.+
        ...+.+
        ..++.+""")
    until(game, ev.DoorUnlocked, E)
    start, opened = game.tick, []
    for _ in range(60):
        for door in only(ev.DoorOpened, game.step([])):
            opened.append((tile(door), game.tick - start + 1))
    assert opened == [((3, 0), 3), ((3, 1), 6), ((3, 2), 9), ((2, 2), 12)]
    assert (game.keys, len(game.doors)) == (1, 3)


def test_touching_an_opening_door_is_free():
    game = dungeon("@kk+.")
    run(game, 90, E)
    assert (game.keys, tile(game.heroes[0])) == (1, (4, 0))


@pytest.mark.parametrize(("before", "after"), [(499, 599), (500, 500)])
def test_leaving_takes_three_safe_seconds_and_keys_stay_behind(before, after):
    game = dungeon("z.......@kp>", exit_bonus=2000)
    game.heroes[0].health = before
    until(game, ev.ExitReached, E)
    start = game.tick
    until(game, ev.LevelWon, POTION)
    assert (game.tick - start, game.status) == (180, Status.WON)
    assert game.carry_over() == [Member("wizard", 0, after, 2070, 1)]


def test_the_last_exit_wins_at_once():
    game = dungeon("@>", final_level=True)
    until(game, ev.ExitReached, E)
    assert game.status is Status.WON


@pytest.mark.parametrize("command", [E, E | FIRE])
def test_a_breakable_wall_gives_way_to_shots_and_blows(command):
    game = dungeon("@.%.")
    assert tile(until(game, ev.WallBroken, command)) == (2, 0)
    run(game, 60, E)
    assert tile(game.heroes[0]) == (3, 0)


def test_teleporters_of_one_colour_form_a_ring():
    game = dungeon("@^#&#^.#^.#&")
    assert tile(until(game, ev.HeroTeleported, E)) == (5, 0)
    assert game.heroes[0].previous_x == game.heroes[0].x
    assert not only(ev.HeroTeleported, run(game, 30) + run(game, 30, E))
    assert tile(until(game, ev.HeroTeleported, W)) == (8, 0)
    run(game, 30, E)
    assert tile(until(game, ev.HeroTeleported, W)) == (1, 0)


def test_monsters_cannot_cross_a_teleporter_but_shots_can():
    game = dungeon("@.^..o")
    run(game, 120)
    assert tile(until(game, ev.MonsterDied, E | FIRE)) == (3, 0)
