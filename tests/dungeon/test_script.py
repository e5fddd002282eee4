from game.dungeon import events as ev
from game.dungeon import script
from game.dungeon.commands import FIRE, POTION
from tests.dungeon.scenario import E, dungeon, hold, only, run, tile, until


def test_marks_are_numbered_floor():
    game = dungeon("A = mark 200\n@1A")
    assert script.mark(game, 200) == (80, 16)
    run(game, 30, E)
    assert tile(game.heroes[0]) == (2, 0)


def test_a_gate_ignores_keys_and_obeys_the_script():
    game = dungeon("@k|.=.")
    assert until(game, ev.HeroBlocked, E).kind == "gate"
    script.open_gate(game, 0)
    assert [(e.number, e.open) for e in only(ev.GateMoved, run(game, 60, E))] == [(0, True)]
    assert (tile(game.heroes[0]), game.keys) == ((3, 0), 1)


def test_a_closing_gate_traps_nobody():
    game = dungeon("@|.")
    script.open_gate(game, 0)
    run(game, 8, E)
    script.close_gate(game, 0)
    run(game, 60, E)
    assert tile(game.heroes[0]) == (0, 0)
    assert game.grid.blocker(game.heroes[0], game.heroes[0].x, game.heroes[0].y) is None


def test_things_are_placed_on_free_tiles_in_the_same_room():
    game = dungeon("@...#...")
    placed = [
        script.spawn_treasure(game, "key", 16, 16),
        script.spawn_generator(game, "grunt", 112, 16),
        script.spawn_monster_near(game, "ghost", 112, 16),
    ]
    assert [tile(thing)[0] for thing in placed] == [1, 3, 2]
    assert script.place_obstacle(game, "box", 112, 16) is None


def test_an_obstacle_is_solid_and_inert_until_removed():
    game = dungeon("@.0.")
    box = script.place_obstacle(game, "box", *script.mark(game, 0))
    assert not only(ev.Damaged, run(game, 30, E | FIRE))
    assert until(game, ev.HeroBlocked, E).id == box.id
    script.remove(game, box)
    run(game, 30, E)
    assert (tile(game.heroes[0]), game.obstacles) == ((3, 0), [])


def test_shields_turn_away_every_kind_of_hit():
    game = hold(dungeon("@.o"))
    grunt = game.monsters[0]
    grunt.shielded, game.heroes[0].potions = True, 1
    for command in (E | FIRE, POTION, E):
        assert only(ev.Deflected, run(game, 30, command))
    assert (script.slay_monsters(game, 0, 0, 999), grunt.health) == (0, 8)


def test_lured_monsters_go_round_walls_and_harm_nobody_until_released():
    game = dungeon("""
        @.o.#.0
        ....#..
        .......""")
    script.lure_monsters(game, *script.mark(game, 0))
    assert not only(ev.HeroHurt, run(game, 200))
    assert script.count_monsters(game, 160, 0, 224, 64) == 1
    script.release_monsters(game)
    script.move_hero(game, game.heroes[0], 208, 80)
    until(game, ev.HeroHurt)


def test_slaying_has_a_radius_and_can_score():
    game = dungeon("@.gg...g")
    assert script.slay_monsters(game, 16, 16, 100, game.heroes[0]) == 2
    assert (len(game.monsters), game.heroes[0].score) == (1, 20)
    assert len(only(ev.MonsterDied, game.step([]))) == 2


def test_a_scripted_shot_hurts_by_the_damage_scale():
    game = dungeon("@....", damage_scale=0.5)
    script.launch_enemy_shot(game, "demon", 9999, 16, -1, 0)
    assert until(game, ev.HeroHurt).amount == 5


def test_exits_lock_and_unlock():
    game = dungeon("@>")
    game.exits_locked = True
    assert not only(ev.ExitReached, run(game, 30, E))
    script.unlock_exits(game)
    until(game, ev.ExitReached, E)
