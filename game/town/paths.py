"""Finds a way across a walkable area."""

import heapq
import math
from itertools import pairwise

from game.town.area import Area, Point

_CELL = 20.0
_MOST_ACROSS = 200
_HASTE = 1.4  # Trusting the straight line a little too much searches far fewer cells.

Cell = tuple[int, int]


class Pathfinder:
    def __init__(self, area: Area) -> None:
        self._area = area
        longest = max(area.right - area.left, area.bottom - area.top)
        self._cell = cell = max(_CELL, longest / _MOST_ACROSS)
        self._open: set[Cell] = {
            (column, row)
            for row in range(math.ceil(area.top / cell), math.ceil(area.bottom / cell))
            for start, end in area.spans(row * cell)
            for column in range(math.ceil(start / cell), math.ceil(end / cell))
        }

    def route(self, start: Point, goal: Point) -> list[Point]:
        """Corners to walk by, ending as near to the goal as feet can get."""
        start, goal = self._area.nearest(*start) or start, self._area.nearest(*goal) or goal
        if self._area.sees(start, goal):
            return [start, goal]
        if not self._open:
            return [start]
        last = self._cell_at(goal)
        cells = self._search(self._cell_at(start), last)
        points = [start, *((column * self._cell, row * self._cell) for column, row in cells)]
        return self._straighten([*points, goal] if cells[-1] == last else points)

    def _cell_at(self, point: Point) -> Cell:
        x, y = point[0] / self._cell, point[1] / self._cell
        around = [(round(x) + dx, round(y) + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
        near = [cell for cell in around if cell in self._open] or self._open
        return min(near, key=lambda cell: (math.dist(cell, (x, y)), cell))

    def _search(self, first: Cell, last: Cell) -> list[Cell]:
        """A*; if the goal is cut off, the way to the cell that comes closest."""
        came_from: dict[Cell, Cell] = {first: first}
        frontier = [(0.0, 0.0, first)]
        while frontier and last not in came_from:
            _, cost, cell = heapq.heappop(frontier)
            x, y = cell
            for beside in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if beside in self._open and beside not in came_from:
                    came_from[beside] = cell
                    guess = cost + 1 + _HASTE * math.dist(beside, last)
                    heapq.heappush(frontier, (guess, cost + 1, beside))
        cells = [last if last in came_from else min(came_from, key=lambda c: math.dist(c, last))]
        while cells[-1] != first:
            cells.append(came_from[cells[-1]])
        return cells[::-1]

    def _straighten(self, points: list[Point]) -> list[Point]:
        corners = [points[0]]
        for before, point in pairwise(points[1:]):
            if not self._area.sees(corners[-1], point):
                corners.append(before)
        return [*corners, points[-1]]
