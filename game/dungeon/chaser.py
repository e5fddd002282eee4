"""The common monster: it walks at the nearest hero, hurts by touch, and shoots if it can."""

from game.dungeon.actors import Hero, Monster
from game.dungeon.aiming import first_in_line
from game.dungeon.damage import damage
from game.dungeon.events import MonsterFired
from game.dungeon.geometry import STEP_X, STEP_Y, TICKS_PER_SECOND, TILE, UNIT_X, UNIT_Y, tile_of
from game.dungeon.health import hurt_hero
from game.dungeon.roaming import approach
from game.dungeon.shots import fire
from game.dungeon.world import World


def chase(world: World, monster: Monster, hero: Hero) -> None:
    met = approach(world, monster, hero)
    if met is None:
        if monster.reload == 0 and monster.stats.weapon:
            _consider_shooting(world, monster, hero)
    elif isinstance(met, Hero):
        maul(world, monster, met)


def maul(world: World, monster: Monster, hero: Hero) -> None:
    """One tick of touch."""
    hurt_hero(world, hero, monster.stats.touch / TICKS_PER_SECOND, monster.kind)
    if monster.stats.self_harm > 0.0:
        damage(world, monster, monster.stats.self_harm / TICKS_PER_SECOND, "self harm", None)


def shoot(world: World, monster: Monster, dx: float, dy: float) -> None:
    fire(world, monster, monster.stats.weapon, dx, dy)
    monster.think = world.think_ticks
    monster.travel = 0
    world.events.append(MonsterFired(monster.x, monster.y, monster.id, monster.kind))


def _consider_shooting(world: World, monster: Monster, hero: Hero) -> None:
    if not world.difficulty.aimed_fire:
        if _roughly_in_line(monster, hero):
            shoot(world, monster, UNIT_X[monster.facing], UNIT_Y[monster.facing])
        return
    dx, dy = hero.x - monster.x, hero.y - monster.y
    reach = world.stats.weapons[monster.stats.weapon].reach * TILE
    if abs(dx) < reach and abs(dy) < reach and first_in_line(world, monster, hero) is hero:
        shoot(world, monster, dx, dy)
    else:
        monster.reload = world.think_ticks  # Looking costs too much to do every tick.


def _roughly_in_line(monster: Monster, hero: Hero) -> bool:
    across = abs(tile_of(monster.x) - tile_of(hero.x))
    down = abs(tile_of(monster.y) - tile_of(hero.y))
    if STEP_X[monster.facing] == 0:
        return across < 2
    if STEP_Y[monster.facing] == 0:
        return down < 2
    return abs(across - down) < 2
