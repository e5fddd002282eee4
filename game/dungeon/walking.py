"""A hero's step: sliding along walls, closing gaps and easing round corners."""

from typing import Final

from game.dungeon.actors import Hero
from game.dungeon.contact import touch
from game.dungeon.entities import Entity
from game.dungeon.geometry import STEP_X, STEP_Y, UNIT_X, UNIT_Y
from game.dungeon.party import leash_allows
from game.dungeon.world import Status, World

_EASING_STRIDE: Final = 4  # Pixels between probes; less than the slack in a corridor.


def walk_hero(world: World, hero: Hero, direction: int) -> None:
    across, down = STEP_X[direction] * hero.step, STEP_Y[direction] * hero.step
    attempts = [(UNIT_X[direction] * hero.step, UNIT_Y[direction] * hero.step)]
    if across != 0.0 and down != 0.0:
        attempts += [(0.0, down), (across, 0.0)]
    touched: list[Entity] = []
    for dx, dy in attempts:
        if not leash_allows(world, hero, dx, dy):
            continue
        blocker = world.grid.try_move(hero, dx, dy)
        if blocker is None:
            return
        if blocker not in touched:
            touched.append(blocker)
            touch(world, hero, blocker)
        if not hero.alive or world.status is not Status.PLAYING:
            return
    if not touched or not touched[0].alive:
        return
    straight_at_wall = len(attempts) == 1 and touched[0] is world.grid.wall
    if not (straight_at_wall and _ease_round_corner(world, hero, direction)):
        for dx, dy in attempts:
            _close_gap(world, hero, dx, dy)


def _ease_round_corner(world: World, hero: Hero, direction: int) -> bool:
    """Step sideways if that brings an opening in line."""
    grid = world.grid
    ahead_x = hero.x + STEP_X[direction] * hero.step
    ahead_y = hero.y + STEP_Y[direction] * hero.step
    for offset in range(_EASING_STRIDE, world.rules.corner_easing + 1, _EASING_STRIDE):
        for side in ((direction + 2) % 8, (direction + 6) % 8):
            x, y = ahead_x + STEP_X[side] * offset, ahead_y + STEP_Y[side] * offset
            if grid.blocker(hero, x, y) is not grid.wall:
                return _nudge(world, hero, STEP_X[side] * hero.step, STEP_Y[side] * hero.step)
    return False


def _close_gap(world: World, hero: Hero, dx: float, dy: float) -> None:
    for part in (0.5, 0.25, 0.125):
        _nudge(world, hero, dx * part, dy * part)


def _nudge(world: World, hero: Hero, dx: float, dy: float) -> bool:
    return leash_allows(world, hero, dx, dy) and world.grid.try_move(hero, dx, dy) is None
