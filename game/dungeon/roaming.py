"""How a monster gets about: by trial and error as in the classic game, or down the flow field."""

from typing import Final

from game.dungeon.actors import Hero, Monster
from game.dungeon.entities import Entity
from game.dungeon.geometry import (
    NO_DIRECTION,
    TICKS_PER_SECOND,
    UNIT_X,
    UNIT_Y,
    direction_of,
    heading,
    length,
    opposite,
)
from game.dungeon.world import World

# For each heading, five directions to try in turn. The last two are detours.
_CHOICES: Final[tuple[tuple[int, ...], ...]] = (
    (0, 7, 1, 6, 2),
    (1, 2, 0, 7, 3),
    (2, 1, 3, 0, 4),
    (3, 2, 4, 5, 1),
    (4, 5, 3, 6, 2),
    (5, 6, 4, 7, 3),
    (6, 7, 5, 0, 4),
    (7, 6, 0, 1, 5),
)
_TRAVEL_UNITS: Final[tuple[int, ...]] = (0, 0, 0, 1, 2)


def approach(world: World, monster: Monster, goal: Entity) -> Entity | None:
    """Take a step towards the goal. Returns None after a move, else the hero or thing met."""
    guided = world.difficulty.pathfinding or world.lure is not None
    if guided and not monster.travel and _follow_flow(world, monster):
        return None
    return _roam(world, monster, goal, monster.step, False)


def retreat(world: World, monster: Monster, threat: Entity) -> None:
    _roam(world, monster, threat, monster.step, True)


def slink_away(world: World, monster: Monster, threat: Entity) -> None:
    _roam(world, monster, threat, world.rules.flee_speed / TICKS_PER_SECOND, True)


def _roam(world: World, monster: Monster, goal: Entity, step: float, away: bool) -> Entity | None:
    if monster.travel:
        return _attempt(world, monster, goal, monster.facing, step, monster.travel - 1)
    wish = heading(goal.x - monster.x, goal.y - monster.y, monster.step)
    if wish == NO_DIRECTION:
        wish = monster.facing
    elif away:
        wish = opposite(wish)
    met: Entity | None = None
    for rank in range(5):
        travel = _TRAVEL_UNITS[rank] * world.travel_ticks
        met = _attempt(world, monster, goal, _CHOICES[wish][rank], step, travel)
        if met is None or isinstance(met, Hero):
            break
    return met


def _attempt(
    world: World, monster: Monster, goal: Entity, direction: int, step: float, travel: int
) -> Entity | None:
    dx, dy = UNIT_X[direction] * step, UNIT_Y[direction] * step
    met = world.grid.try_move(monster, dx, dy)
    if met is None:
        monster.facing = direction
        monster.think = 0
        monster.travel = travel
        return None
    if goal.alive and monster.would_touch(monster.x + dx, monster.y + dy, goal):
        return goal  # In a crush, the hero counts before whatever else is in the way.
    if isinstance(met, Hero):
        return met
    if step > 1.0:
        return _attempt(world, monster, goal, direction, 1.0, travel)
    monster.think = world.think_ticks
    monster.travel = 0
    return met


def _follow_flow(world: World, monster: Monster) -> bool:
    grid = world.grid
    here = grid.cell_at(monster.x, monster.y)
    there = world.flow.next_cell(here)
    if there == here or monster.step == 0.0:
        return False
    # Making for a tile's very middle lines the monster up with narrow gaps.
    step = monster.step
    dx = _at_most(grid.x_of(there) - monster.x, step)
    dy = _at_most(grid.y_of(there) - monster.y, step)
    scale = step / length(dx, dy)
    if (
        grid.try_move(monster, dx * scale, dy * scale) is None
        or (dx != 0.0 and grid.try_move(monster, dx, 0.0) is None)
        or (dy != 0.0 and grid.try_move(monster, 0.0, dy) is None)
    ):
        monster.facing = direction_of(dx, dy)
        return True
    return False


def _at_most(offset: float, limit: float) -> float:
    return limit if offset > limit else -limit if offset < -limit else offset
