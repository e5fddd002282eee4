"""Where new monsters come from: generators, and the option that replaces the dead."""

from typing import Final

from game.dungeon.entities import Generator
from game.dungeon.geometry import STEP_X, STEP_Y, TILE, centre, ticks
from game.dungeon.spawning import spawn_monster_at
from game.dungeon.world import World

_PLACES_TO_TRY: Final = 64


def update_generators(world: World) -> None:
    for generator in world.generators:
        if generator.alive and generator.brood < generator.stats.cap:
            if generator.wait > 1:
                generator.wait -= 1
            else:
                _breed(world, generator)


def replace_the_dead(world: World) -> None:
    """Whatever finds no room stays owed until the next tick."""
    for _ in range(_PLACES_TO_TRY * len(world.owed)):
        x = centre(world.rng.below(world.level.width))
        y = centre(world.rng.below(world.level.height))
        if spawn_monster_at(world, world.owed[-1], x, y) is not None:
            world.owed.pop()
            if not world.owed:
                return


def _breed(world: World, generator: Generator) -> None:
    side = world.rng.rounded(0, 7)
    x, y = generator.x + STEP_X[side] * TILE, generator.y + STEP_Y[side] * TILE
    if world.grid.occupants[world.grid.cell_at(x, y)]:
        return
    monster = spawn_monster_at(world, generator.kind, x, y)
    if monster is not None:
        monster.home = generator
        generator.brood += 1
        longest = generator.stats.longest_wait * world.difficulty.generator_wait / world.pressure()
        generator.wait = world.rng.rounded(1, ticks(longest))
