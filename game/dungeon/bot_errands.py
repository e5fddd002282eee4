"""What the bot goes for next: things worth a detour, then the boss or the exit, then a way in."""

from typing import Final

from game.dungeon.actors import Hero
from game.dungeon.bot_keys import choose_door
from game.dungeon.bot_routes import Routes
from game.dungeon.entities import Door, Entity, Treasure
from game.dungeon.world import World

# How many tiles out of its way it will go.
_FOR_GOLD: Final = 4
_FOR_SUPPLIES: Final = 12
_WHEN_HUNGRY: Final = 40
_ANY_DISTANCE: Final = 100_000


def next_errand(world: World, hero: Hero, last: Entity | None) -> tuple[Entity | None, list[int]]:
    """Something to walk into, and the path to it."""
    start = world.grid.cell_at(hero.x, hero.y)
    for bold in (False, True):
        routes = Routes(world.grid, start, frozenset(), bold, True, -1)
        errand = _detour(world, hero, routes) or _progress(world, routes, start, last)
        if errand is not None and routes.cell_of(errand) in routes.steps:
            return errand, routes.path_to(routes.cell_of(errand))
    return None, []


def _detour(world: World, hero: Hero, routes: Routes) -> Entity | None:
    wanted: list[Entity] = [
        treasure
        for treasure in world.treasures
        if routes.steps.get(treasure.first_cell, _ANY_DISTANCE) < _worth(world, hero, treasure)
    ]
    nests: list[Entity] = [nest for nest in world.generators if not nest.shielded]
    nest = routes.nearest(nests, _FOR_SUPPLIES)
    return routes.nearest(wanted if nest is None else [*wanted, nest], _ANY_DISTANCE)


def _worth(world: World, hero: Hero, treasure: Treasure) -> int:
    gift = treasure.stats
    if gift.damage > 0.0:
        return 0
    if gift.health > 0.0 and hero.health < world.rules.start_health / 2:
        return _WHEN_HUNGRY
    return _FOR_SUPPLIES if gift.health > 0.0 or gift.keys or gift.potions else _FOR_GOLD


def _progress(world: World, routes: Routes, start: int, last: Entity | None) -> Entity | None:
    goals: list[Entity] = [*world.bosses] if world.exits_locked else [*world.exits]
    goal = routes.nearest(goals, _ANY_DISTANCE)
    if goal is not None or not goals:
        return goal
    if world.keys:
        if isinstance(last, Door) and last.alive and not last.opens_in:
            return last
        return choose_door(world, start, goals)
    keys: list[Entity] = [treasure for treasure in world.treasures if treasure.stats.keys]
    return routes.nearest(keys, _ANY_DISTANCE)
