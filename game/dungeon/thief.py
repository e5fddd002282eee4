"""The thief takes a potion or gold and runs. Catch him in time and he drops it.

He leaves keys alone: losing one could make a level impossible.
"""

from game.dungeon.actors import Hero, Monster
from game.dungeon.chaser import maul
from game.dungeon.events import HeroRobbed, ThiefEscaped
from game.dungeon.geometry import ticks
from game.dungeon.roaming import approach, retreat
from game.dungeon.world import World


def prowl(world: World, thief: Monster, hero: Hero) -> None:
    if not thief.loot:
        met = approach(world, thief, hero)
        if isinstance(met, Hero):
            _rob(world, thief, met)
    elif world.tick < thief.escapes_at:
        retreat(world, thief, hero)
    else:
        world.remove(thief)
        world.events.append(ThiefEscaped(thief.x, thief.y, thief.id, thief.kind))


def _rob(world: World, thief: Monster, hero: Hero) -> None:
    price = world.stats.treasures["gold"].score
    if hero.potions:
        hero.potions -= 1
        thief.loot = ["potion"]
    elif hero.score >= price > 0:
        thief.loot = ["gold"] * min(hero.score // price, world.rules.thief_gold)
        hero.score -= price * len(thief.loot)
    if not thief.loot:
        maul(world, thief, hero)
        return
    thief.think = thief.travel = 0
    thief.escapes_at = world.tick + ticks(world.rules.thief_escape)
    thief.wake_distance = float("inf")
    world.events.append(HeroRobbed(hero.x, hero.y, hero.player, hero.kind, thief.loot[0]))
