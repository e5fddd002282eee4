"""Where a hero can walk from here, and by which tiles."""

from game.dungeon.entities import Breakable, Door, Entity, Generator, Teleporter, Treasure
from game.dungeon.grid import Grid


class Routes:
    """A breadth-first search. What cannot be walked through is reached, but leads nowhere.

    `opened` holds the cells of doors to imagine open. A `bold` search goes through poison.
    """

    def __init__(
        self, grid: Grid, start: int, opened: frozenset[int], bold: bool, teleport: bool, goal: int
    ) -> None:
        self.grid = grid
        self.steps = {start: 0}
        self._came_by = {start: (start, start)}  # The cell before, and the cell stepped on.
        queue = [start]
        for cell in queue:
            if goal in self.steps:
                break
            for onto in self._moves(cell):
                thing = grid.fixtures[onto]
                arrival = onto
                if isinstance(thing, Teleporter):
                    if not teleport:
                        continue
                    arrival = grid.cell_at(thing.to_x, thing.to_y)
                if arrival not in self.steps:
                    self.steps[arrival] = self.steps[cell] + 1
                    self._came_by[arrival] = (cell, onto)
                    if thing is None or onto in opened or _gives_way(thing, bold):
                        queue.append(arrival)

    def cell_of(self, entity: Entity) -> int:
        return self.grid.cell_at(entity.x, entity.y)

    def nearest(self, entities: list[Entity], within: int) -> Entity | None:
        best: Entity | None = None
        for entity in entities:
            steps = self.steps.get(self.cell_of(entity), within)
            if steps < within:
                best, within = entity, steps
        return best

    def path_to(self, cell: int) -> list[int]:
        """The cells to step on, last first; empty if there is no way."""
        path = []
        while self.steps.get(cell, 0):
            cell, onto = self._came_by[cell]
            path.append(onto)
        return path

    def _moves(self, cell: int) -> list[int]:
        grid = self.grid
        west, east, north, south = grid.beside(cell)
        moves = [near for near in (west, east, north, south) if not grid.solid[near]]
        for across in (west, east):
            if grid.is_clear(across):
                for down in (north, south):
                    if grid.is_clear(down) and grid.is_clear(across + down - cell):
                        moves.append(across + down - cell)
        return moves


def _gives_way(thing: Entity, bold: bool) -> bool:
    if isinstance(thing, Treasure):
        return bold or thing.stats.damage == 0.0
    if isinstance(thing, Door):
        return thing.opens_in > 0
    return isinstance(thing, (Breakable, Generator, Teleporter)) and not thing.shielded
