"""The lobber keeps its distance and throws, over any wall, at where the hero stands."""

from game.dungeon.actors import Hero, Monster
from game.dungeon.chaser import shoot
from game.dungeon.geometry import TILE, direction_of, length
from game.dungeon.roaming import approach, retreat
from game.dungeon.world import World


def bombard(world: World, lobber: Monster, hero: Hero) -> None:
    dx, dy = hero.x - lobber.x, hero.y - lobber.y
    tiles = length(dx, dy) / TILE
    if tiles > world.stats.weapons[lobber.stats.weapon].reach:
        approach(world, lobber, hero)
    elif lobber.reload == 0:
        lobber.facing = direction_of(dx, dy)
        shoot(world, lobber, dx, dy)
    elif tiles < world.rules.lobber_shyness:
        retreat(world, lobber, hero)
