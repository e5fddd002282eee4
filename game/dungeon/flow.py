"""A flow field: every tile's distance from the goal, so that any number of monsters find a way."""

from typing import Final

from game.dungeon.grid import Grid

_FAR: Final = 1_000_000
_CELLS_PER_TICK: Final = 200
_LONGEST_PATH: Final = 80


class FlowField:
    """Monsters read the last finished search while the next is spread over many ticks."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.distances = [_FAR] * len(grid.solid)
        self._draft: list[int] = []
        self._queue: list[int] = []
        self._done = 0

    def searching(self) -> bool:
        return self._done < len(self._queue)

    def begin(self, goals: list[int]) -> None:
        self._draft = [_FAR] * len(self.distances)
        self._queue = goals
        self._done = 0
        for cell in goals:
            self._draft[cell] = 0

    def advance(self) -> None:
        grid, draft, queue = self.grid, self._draft, self._queue
        stop = self._done + _CELLS_PER_TICK
        while self._done < stop and self._done < len(queue):
            cell = queue[self._done]
            self._done += 1
            distance = draft[cell] + 1
            if distance <= _LONGEST_PATH:
                for near in grid.beside(cell):
                    if draft[near] == _FAR and grid.is_clear(near):
                        draft[near] = distance
                        queue.append(near)
        if not self.searching():
            self.distances = draft

    def next_cell(self, cell: int) -> int:
        """The neighbour to make for; `cell` itself when next to the goal or cut off from it."""
        distances, stride = self.distances, self.grid.stride
        here = distances[cell]
        if here <= 1:
            return cell
        across = -1 if distances[cell - 1] < here else 1 if distances[cell + 1] < here else 0
        down = 0
        if distances[cell - stride] < here:
            down = -stride
        elif distances[cell + stride] < here:
            down = stride
        if across and distances[cell + across + down] >= here:
            down = 0  # Never cut a corner.
        return cell + across + down
