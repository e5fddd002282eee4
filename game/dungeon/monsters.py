"""A monster's tick: wait, sleep, or act on the nearest hero according to its behaviour."""

from typing import Final

from game.dungeon.actors import Boss, Hero, Monster
from game.dungeon.boss import fight
from game.dungeon.chaser import chase
from game.dungeon.geometry import span
from game.dungeon.lobber import bombard
from game.dungeon.roaming import approach, slink_away
from game.dungeon.thief import prowl
from game.dungeon.world import Status, World

_NAP: Final = 15  # Ticks between a sleeper's looks around.

_FLOW_EVERY: Final = 10  # Ticks. A hero crosses about one tile in that time.


def update_monsters(world: World) -> None:
    prey = world.standing() if world.status is Status.PLAYING else []
    if prey and (world.difficulty.pathfinding or world.lure is not None):
        _update_flow(world, prey)
    heroes = prey or world.heroes
    hunting = len(prey) > 0
    monsters = world.monsters
    for index in range(len(monsters)):  # Any added meanwhile first act next tick.
        monster = monsters[index]
        monster.previous_x = monster.x
        monster.previous_y = monster.y
        if monster.reload:
            monster.reload -= 1
        if monster.think > 1:
            monster.think -= 1
        elif monster.alive and not monster.held:
            monster.think = 0
            _act(world, monster, heroes, hunting)


def _act(world: World, monster: Monster, heroes: list[Hero], hunting: bool) -> None:
    hero = heroes[0] if len(heroes) == 1 else _nearest(monster, heroes)
    far = monster.wake_distance
    if (abs(hero.x - monster.x) >= far or abs(hero.y - monster.y) >= far) and _dozy(world, monster):
        monster.think = _NAP
    elif not hunting:
        slink_away(world, monster, hero)
    elif world.lure is not None:
        approach(world, monster, world.lure)
    elif monster.stats.behaviour == "chase":
        chase(world, monster, hero)
    elif isinstance(monster, Boss):
        fight(world, monster, hero)
    elif monster.stats.behaviour == "thief":
        prowl(world, monster, hero)
    else:
        bombard(world, monster, hero)


def _dozy(world: World, monster: Monster) -> bool:
    """A boss that has woken or been hit cannot be picked off from afar."""
    roused = isinstance(monster, Boss) and (monster.awake or monster.health < monster.full_health)
    return not roused and not world.options.never_sleep


def _nearest(monster: Monster, heroes: list[Hero]) -> Hero:
    nearest = heroes[0]
    least = span(nearest.x - monster.x, nearest.y - monster.y)
    for hero in heroes:
        distance = span(hero.x - monster.x, hero.y - monster.y)
        if distance < least:
            nearest, least = hero, distance
    return nearest


def _update_flow(world: World, prey: list[Hero]) -> None:
    if not world.flow.searching():
        if world.tick % _FLOW_EVERY:
            return
        lure = world.lure
        if lure is None:
            world.flow.begin([world.grid.cell_at(hero.x, hero.y) for hero in prey])
        else:
            world.flow.begin([world.grid.cell_at(lure.x, lure.y)])
    world.flow.advance()
