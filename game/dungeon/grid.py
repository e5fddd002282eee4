"""The occupancy grid: each tile lists what overlaps it, so a move checks only its neighbours."""

from typing import Final

from game.dungeon.entities import FIXED, Entity
from game.dungeon.geometry import TILE, centre
from game.dungeon.level import Level

_TILE_BITS: Final = 5
# Cells are counted from a solid border one tile wide, which spares every bounds check.
_NEAR_EDGE: Final = 32.0
_FAR_EDGE: Final = 31.999  # A box that ends on a tile's edge is not in the next tile.


class Grid:
    def __init__(self, level: Level) -> None:
        self.stride = level.width + 2
        self.solid = [
            not level.is_floor(column, row)
            for row in range(-1, level.height + 1)
            for column in range(-1, level.width + 1)
        ]
        self.occupants: list[list[Entity]] = [[] for _ in self.solid]
        self.fixtures: list[Entity | None] = [None] * len(self.solid)  # Occupants that stay put.
        self.wall = Entity("wall")  # Stands for every wall, the void and the outside.
        self.wall.alive = True

    def cell_at(self, x: float, y: float) -> int:
        return (int(y + TILE) >> _TILE_BITS) * self.stride + (int(x + TILE) >> _TILE_BITS)

    def inside(self, x: float, y: float) -> tuple[float, float]:
        """The nearest place within the level."""
        last = len(self.solid) - self.stride - 2
        return min(max(x, centre(0)), self.x_of(last)), min(max(y, centre(0)), self.y_of(last))

    def is_clear(self, cell: int) -> bool:
        """Floor with nothing fixed on it."""
        return not self.solid[cell] and self.fixtures[cell] is None

    def x_of(self, cell: int) -> float:
        return centre(cell % self.stride - 1)

    def y_of(self, cell: int) -> float:
        return centre(cell // self.stride - 1)

    def beside(self, cell: int) -> tuple[int, int, int, int]:
        """West, east, north, south."""
        return cell - 1, cell + 1, cell - self.stride, cell + self.stride

    def blocker(self, mover: Entity, x: float, y: float) -> Entity | None:
        """The first thing that would stop `mover` from being at (x, y). The hottest code here."""
        half_width = mover.half_width
        half_height = mover.half_height
        left = int(x - half_width + _NEAR_EDGE) >> _TILE_BITS
        right = int(x + half_width + _FAR_EDGE) >> _TILE_BITS
        row = int(y - half_height + _NEAR_EDGE) >> _TILE_BITS
        bottom = int(y + half_height + _FAR_EDGE) >> _TILE_BITS
        while row <= bottom:
            cell = row * self.stride + left
            last = cell + right - left
            while cell <= last:
                if self.solid[cell]:
                    return self.wall
                for other in self.occupants[cell]:
                    if (
                        other is not mover
                        and abs(other.x - x) < other.half_width + half_width
                        and abs(other.y - y) < other.half_height + half_height
                        and other.stops & mover.moves_as
                        and other.id != mover.owner_id
                    ):
                        return other
                cell += 1
            row += 1
        return None

    def put(self, entity: Entity, x: float, y: float) -> None:
        """Add or move an entity. Most moves stay within the same cells and touch no list."""
        entity.x = x
        entity.y = y
        top = int(y - entity.half_height + _NEAR_EDGE) >> _TILE_BITS
        bottom = int(y + entity.half_height + _FAR_EDGE) >> _TILE_BITS
        first = top * self.stride + (int(x - entity.half_width + _NEAR_EDGE) >> _TILE_BITS)
        last = bottom * self.stride + (int(x + entity.half_width + _FAR_EDGE) >> _TILE_BITS)
        if first != entity.first_cell or last != entity.last_cell:
            self.lift(entity)
            entity.first_cell = first
            entity.last_cell = last
            for cell in self._cells_under(entity):
                self.occupants[cell].append(entity)
            if entity.moves_as == FIXED:
                self.fixtures[first] = entity

    def lift(self, entity: Entity) -> None:
        for cell in self._cells_under(entity):
            self.occupants[cell].remove(entity)
        if self.fixtures[entity.first_cell] is entity:
            self.fixtures[entity.first_cell] = None
        entity.first_cell = 0
        entity.last_cell = -1

    def try_move(self, mover: Entity, dx: float, dy: float) -> Entity | None:
        """Move all the way, or stay put and return what is in the way."""
        x = mover.x + dx
        y = mover.y + dy
        blocker = self.blocker(mover, x, y)
        if blocker is None:
            self.put(mover, x, y)
        return blocker

    def room_near(self, entity: Entity, x: float, y: float) -> tuple[float, float] | None:
        """The middle of the nearest tile with room for `entity`, this side of walls and doors."""
        x, y = self.inside(x, y)
        cells = [self.cell_at(x, y)]
        seen = set(cells)
        for cell in cells:
            spot_x, spot_y = self.x_of(cell), self.y_of(cell)
            if self.blocker(entity, spot_x, spot_y) is None:
                return spot_x, spot_y
            for other in self.beside(cell):
                if other not in seen and self.is_clear(other):
                    seen.add(other)
                    cells.append(other)
        return None

    def _cells_under(self, entity: Entity) -> list[int]:
        cells: list[int] = []
        start = entity.first_cell
        columns = (entity.last_cell - start) % self.stride + 1
        while start <= entity.last_cell:
            for cell in range(start, start + columns):
                cells.append(cell)
            start += self.stride
        return cells
