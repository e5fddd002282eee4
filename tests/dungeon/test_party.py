import pytest

from game.dungeon import events as ev
from game.dungeon import script
from game.dungeon.commands import FIRE, IDLE, LEAVE
from game.dungeon.dungeon import Dungeon
from game.dungeon.options import Member
from game.dungeon.world import Status
from tests.dungeon.scenario import E, W, dungeon, only, run, stats, tile, until


def test_fire_joins_beside_a_friend_as_a_hero_not_taken():
    game = dungeon("@.....", "warrior")
    run(game, 60, E)
    run(game, 1, IDLE, IDLE, FIRE, FIRE, FIRE)
    joined = [(hero.player, hero.kind, tile(hero)) for hero in game.heroes[1:]]
    assert joined == [(2, "valkyrie", (5, 0)), (3, "wizard", (5, 0))]


def test_joining_can_be_turned_off():
    assert not only(ev.HeroJoined, run(dungeon("@", joining=False), 1, IDLE, FIRE))


def test_dropping_out_and_in_again_is_no_cure():
    game = dungeon("@.", "warrior", "elf")
    game.heroes[1].health = 40
    until(game, ev.HeroLeft, IDLE, LEAVE)
    assert not only(ev.HeroLeft, run(game, 1, LEAVE))
    until(game, ev.HeroJoined, IDLE, FIRE)
    assert (game.heroes[1].kind, game.heroes[1].health) == ("elf", 40)


@pytest.mark.parametrize("party", [[], [Member("elf"), Member("wizard")], [Member("elf", 4)]])
def test_an_impossible_party_is_refused(party):
    with pytest.raises(ValueError, match="1 to 4"):
        Dungeon(dungeon("@").level, stats(), party)


def test_heroes_neither_block_nor_hurt_each_other():
    game = dungeon("...@...", "elf", "wizard")
    run(game, 10, W, E)
    assert not only(ev.HeroHurt, run(game, 40, E | FIRE, W))
    assert tile(game.heroes[1]) == (0, 0)


def test_keys_are_shared_and_the_party_leaves_together():
    game = dungeon("k@..+>", "elf", "wizard")
    assert until(game, ev.ExitReached, W, E).player == 1
    assert [member.score for member in game.carry_over()] == [1020, 1000]


def test_monsters_chase_the_nearest():
    game = dungeon("@.....0.o..1", "elf", "wizard")
    script.move_hero(game, game.heroes[1], *script.mark(game, 1))
    assert until(game, ev.HeroHurt).player == 1


def test_the_leash_keeps_heroes_on_one_screen():
    game = dungeon("@" + "." * 40, "elf", "wizard")
    run(game, 400, E)
    assert tile(game.heroes[0]) == (26, 0)
    run(game, 400, E, E)
    assert tile(game.heroes[0]) == (40, 0)


def test_a_friend_revives_a_fallen_hero_at_a_price():
    game = dungeon("@.....", "elf", "wizard")
    run(game, 60, E)
    script.hurt_hero(game, game.heroes[1], 999, "test")
    assert not only(ev.HeroRevived, run(game, 200)) and game.status is Status.PLAYING
    until(game, ev.HeroRevived, W)
    assert [hero.health for hero in game.standing()] == [300, 200]


def test_the_fallen_travel_by_teleporter_and_exit_with_the_rest():
    game = dungeon("@..^#^>", "elf", "wizard")
    script.hurt_hero(game, game.heroes[1], 999, "test")
    until(game, ev.ExitReached, E)
    assert tile(game.heroes[1]) == (5, 0)
    next_level = Dungeon(game.level, stats(), game.carry_over())
    assert [(hero.health, hero.score) for hero in next_level.heroes] == [(500, 1000), (200, 0)]


@pytest.mark.parametrize(("scaled", "helping"), [(True, 25), (False, 0)])
def test_food_feeds_friends_in_arcade_alone(scaled, helping):
    game = dungeon("@.h", "elf", "wizard", scale_to_party=scaled)
    until(game, ev.TreasureCollected, E)
    assert [hero.health for hero in game.heroes] == [550, 500 + helping]


def test_lairs_are_quicker_and_tougher_while_a_friend_stands():
    def lair(*heroes, fallen=False):
        game = dungeon("@...O", *heroes, scale_to_party=True)
        if fallen:
            script.hurt_hero(game, game.heroes[1], 999, "test")
        game.generators[0].wait = 999  # So that no monster takes the shot.
        until(game, ev.Damaged, E | FIRE)
        return game.generators[0].stats.health - game.generators[0].health

    def brood(*heroes):
        room = ["@#" + "." * 9] + ["##" + "." * 9] * 3 + ["##....O...."] + ["##" + "." * 9] * 4
        game = dungeon("\n".join(room), *heroes, scale_to_party=True)
        run(game, 1500)
        return len(game.monsters)

    assert lair("elf") == lair("elf", "wizard", fallen=True) == 6
    assert lair("elf", "wizard") == pytest.approx(6 / 1.75)
    assert brood("elf", "wizard") > 1.3 * brood("elf")
