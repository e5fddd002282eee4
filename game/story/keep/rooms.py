"""The rooms of a level, found from its marks. Room N owns marks 10N to 10N+9 and gate N."""

from typing import NamedTuple

from game.dungeon.geometry import TILE, centre, length, tile_of
from game.dungeon.level import Level
from game.story.keep.props import Place

CLEARING = 4  # Tiles round a room's middle in which beats set things out.
_SHORT_LABEL = 4  # Characters.


class Room(NamedTuple):
    number: int
    entrance: Place
    middle: Place
    dens: list[Place]
    tiles: frozenset[tuple[int, int]]

    def holds(self, x: float, y: float) -> bool:
        return (tile_of(x), tile_of(y)) in self.tiles

    def entered_by(self, x: float, y: float) -> bool:
        """Whether that is as far in as the entrance, and so clear of the passage."""
        (left, top), (across, down) = self.entrance, self.middle
        depth = length(left - across, top - down) + TILE / 2
        return self.holds(x, y) and length(x - across, y - down) <= depth

    def at(self, across: float, down: float) -> Place:
        """A place so many tiles from the middle."""
        return self.middle[0] + across * TILE, self.middle[1] + down * TILE

    def spread(self, count: int, down: float, longest: int = 0, gap: int = 2) -> list[Place]:
        """Places in centred rows that fit across a phone, given the `longest` label."""
        rows = -(-count // (2 if longest > _SHORT_LABEL else 3))
        columns = -(-count // rows)
        places = []
        for index in range(count):
            row, column = divmod(index, columns)
            in_row = min(columns, count - row * columns)
            across = (column - (in_row - 1) / 2) * (3 if columns > 2 else 5)
            places.append(self.at(across, down + (row - (rows - 1) / 2) * gap))
        return places


def find_room(level: Level, number: int) -> Room:
    """Raises ValueError if the room is not marked out as it should be."""
    marks = [level.marks.get(number * 10 + index) for index in range(10)]
    entrance, middle = marks[0], marks[1]
    dens = [den for den in marks[2:] if den]
    if entrance is None or middle is None or not dens:
        raise ValueError(f"needs marks {number}0 (entrance), {number}1 (middle), {number}2 (a den)")
    tiles = _flood(level, entrance)
    if not tiles.issuperset([middle, *dens]):
        raise ValueError("its middle and dens must be reachable from its entrance")
    return Room(number, _place(entrance), _place(middle), [_place(den) for den in dens], tiles)


def _place(tile: tuple[int, int]) -> Place:
    return centre(tile[0]), centre(tile[1])


def _flood(level: Level, start: tuple[int, int]) -> frozenset[tuple[int, int]]:
    queue, seen = [start], {start}
    for x, y in queue:
        for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if near not in seen and level.family_at(*near) not in ("wall", "void", "gate"):
                seen.add(near)
                queue.append(near)
    return frozenset(seen)
