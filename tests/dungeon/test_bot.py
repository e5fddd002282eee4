import pytest

from game.dungeon import events as ev
from game.dungeon import script
from game.dungeon.bot import Bot
from game.dungeon.world import Status
from tests.dungeon.scenario import E, dungeon, hall, only, tile
from tools.balance import play

PUZZLES = {
    "a far key": "k" + "." * 20 + "@+>",
    "the near door wastes the only key": ">+.+@k....+kk",
    "teleporters": "@^#.^k&#&+>",
    "breakables": "@%%.%>",
    "poison in the way": "@.x.>",
    "a nest in the way": "@...O..>",
    "a horde": """
        @..ggoodd.G.
        ...ggooww.D.
        p..ggozlt..>""",
    "the boss": hall(20, 14, start=(1, 7), B=(13, 7), exit=(19, 7)),
}


@pytest.mark.parametrize("hero", ["warrior", "elf"])
@pytest.mark.parametrize("name", PUZZLES)
def test_the_bot_finishes(name, hero):
    assert play(dungeon(PUZZLES[name], hero), 120).status is Status.LEAVING


def test_the_bot_walks_round_poison_and_eats():
    game = dungeon("""
        @.x..>
        ...h..""")
    play(game, 10)
    assert (game.status, game.heroes[0].health) == (Status.LEAVING, 550)


def test_the_bot_keeps_its_potion_for_death():
    outcome = play(dungeon("@p......z.>"), 10)
    assert outcome.kills == 1 and outcome.damage.total() < 2000


def test_the_bot_fights_its_way_to_a_goal_and_stays():
    game, bot = dungeon(">@..o.0.$"), Bot()
    bot.goal = script.mark(game, 0)
    for _ in range(300):
        game.step([bot.command(game)])
    assert (tile(game.heroes[0]), game.monsters, game.status) == ((6, 0), [], Status.PLAYING)


def test_a_companion_joins_follows_and_revives():
    game, friend = dungeon(">@" + "." * 12), Bot(1, companion=True)
    for _ in range(240):
        game.step([E, friend.command(game)])
    assert tile(game.heroes[1])[0] >= 11
    script.hurt_hero(game, game.heroes[0], 999, "test")
    happened = [event for _ in range(150) for event in game.step([0, friend.command(game)])]
    assert only(ev.HeroRevived, happened)


def test_steady_fire_does_not_turn_the_bot_back_for_ever():
    game, bot = dungeon("@" + "." * 12 + "0" + "." * 6 + ">", "warrior"), Bot()
    while game.status is Status.PLAYING and game.tick < 1800:
        if game.tick % 10 == 0:
            script.launch_enemy_shot(game, "lobber", *script.mark(game, 0), 0, 0)
        game.step([bot.command(game)])
    assert game.status is Status.LEAVING
