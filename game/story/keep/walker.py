"""The way across a room, for a hero who has been sent somewhere by a tap."""

from game.dungeon.actors import Hero
from game.dungeon.bot_routes import Routes
from game.dungeon.commands import walk
from game.dungeon.geometry import heading
from game.dungeon.world import World
from game.story.keep.props import Place


def next_stop(world: World, hero: Hero, goal: Place) -> Place:
    """The next place on the way that can be walked to in a straight line."""
    grid = world.grid
    cell = grid.cell_at(*goal)
    # A boss who stands and talks is as good as a wall.
    bosses = [grid.cell_at(boss.x, boss.y) for boss in world.bosses if boss.held]
    ring = [down * grid.stride + across for down in (-1, 0, 1) for across in (-1, 0, 1)]
    taken = [at for boss in bosses for step in ring if not grid.solid[at := boss + step]]
    for at in taken:
        grid.solid[at] = at != cell
    start = grid.cell_at(hero.x, hero.y)
    path = Routes(grid, start, frozenset(), True, False, cell).path_to(cell)
    for at in taken:
        grid.solid[at] = False
    return (grid.x_of(path[-1]), grid.y_of(path[-1])) if len(path) > 1 else goal


def walk_to(world: World, hero: Hero, goal: Place) -> int:
    x, y = next_stop(world, hero, goal)
    return walk(heading(x - hero.x, y - hero.y, hero.step * 0.6))
