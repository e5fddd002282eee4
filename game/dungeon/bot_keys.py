"""Which door deserves a key. The wrong one can leave a level impossible to finish."""

from typing import Final

from game.dungeon.bot_routes import Routes
from game.dungeon.entities import Door, Entity
from game.dungeon.world import World

_MOST_SEARCHES: Final = 150
_FAR: Final = 100_000


def choose_door(world: World, start: int, goals: list[Entity]) -> Door | None:
    """The first of a series of doors that leads to a goal, with the keys found on the way."""
    grid = world.grid
    every_door = frozenset(door.first_cell for door in world.doors)
    onward = Routes(grid, grid.cell_at(goals[0].x, goals[0].y), every_door, True, True, -1).steps
    keys = [treasure for treasure in world.treasures if treasure.stats.keys]
    pending: list[tuple[frozenset[int], list[Door]]] = [(frozenset(), [])]
    tried: set[frozenset[int]] = set()
    best_guess: Door | None = None
    while pending and len(tried) < _MOST_SEARCHES:
        opened, series = pending.pop()
        if opened in tried:
            continue
        tried.add(opened)
        routes = Routes(grid, start, opened, True, True, -1)
        if series and routes.nearest(goals, _FAR) is not None:
            return series[0]
        found = [key for key in keys if key.first_cell in routes.steps]
        if world.keys + len(found) > len(series):
            choices = _doors_in_reach(world, routes, opened, onward)
            pending += [(opened | group, [*series, door]) for door, group in reversed(choices)]
            if choices and not series:
                best_guess = choices[0][0]
    return best_guess


def _doors_in_reach(
    world: World, routes: Routes, opened: frozenset[int], onward: dict[int, int]
) -> list[tuple[Door, frozenset[int]]]:
    """One tile of each locked door, with all its cells; those on the shortest way come first."""
    ranked = sorted(
        (routes.steps[door.first_cell] + onward.get(door.first_cell, _FAR), index)
        for index, door in enumerate(world.doors)
        if door.first_cell in routes.steps and not door.opens_in
    )
    choices = []
    for _, index in ranked:
        door = world.doors[index]
        if door.first_cell not in opened:
            group = _joined(world, door)
            choices.append((door, group))
            opened |= group
    return choices


def _joined(world: World, door: Door) -> frozenset[int]:
    cells = [door.first_cell]
    seen = set(cells)
    for cell in cells:
        for near in world.grid.beside(cell):
            if near not in seen and isinstance(world.grid.fixtures[near], Door):
                seen.add(near)
                cells.append(near)
    return frozenset(seen)
