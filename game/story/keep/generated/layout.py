"""Strings symmetrical rooms together with gated passages. Nothing but the seed decides how."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from game.dungeon.level import Level
from game.dungeon.palette import FLOOR, Piece
from game.dungeon.rng import Rng

T = TypeVar("T")
Tile = tuple[int, int]

_WALL, _VOID = Piece("wall"), Piece("void")
_SIGNS = {
    ".": FLOOR,
    "d": FLOOR,
    "#": _WALL,
    "%": Piece("breakable"),
    "$": Piece("treasure", "gold"),
    "f": Piece("treasure", "food1"),
}
_NORTH = (0, -1)
_PASSAGE = 4  # Tiles from floor to floor, at the least.
_MARGIN = 3


class _Hall(NamedTuple):
    middle: Tile
    signs: dict[Tile, str]  # From the middle.

    def reach(self, way: Tile) -> int:
        """How far the floor runs from the middle."""
        steps = 0
        while _step((0, 0), way, steps + 1) in self.signs:
            steps += 1
        return steps

    def crowds(self, other: "_Hall") -> bool:
        return all(
            abs(self.middle[axis] - other.middle[axis])
            < max(t[axis] for t in self.signs) + max(t[axis] for t in other.signs) + _PASSAGE
            for axis in (0, 1)
        )


def shuffled(things: Sequence[T], rng: Rng) -> list[T]:
    rest = list(things)
    return [rest.pop(rng.below(len(rest))) for _ in things]


def lay_out(quarters: Sequence[str], count: int, rng: Rng) -> Level:
    """The way goes only north and to one side, so it never crosses itself."""
    aside = (1, 0) if rng.below(2) else (-1, 0)
    ways = [_NORTH, *shuffled([_NORTH, aside] * (count // 2), rng)][:count]
    tiles: dict[Tile, Piece] = {}
    halls: list[_Hall] = []
    for number, (way, quarter) in enumerate(zip(ways, shuffled(quarters, rng), strict=False), 1):
        hall = _Hall(halls[-1].middle if halls else (0, 0), _mirrored(quarter))
        while any(map(hall.crowds, halls)):
            hall = hall._replace(middle=_step(hall.middle, way, 1))
        _furnish(tiles, hall, number, way)
        if halls:
            _join(tiles, halls[-1], hall, way, gate=number - 1)
        halls.append(hall)
    tiles[0, halls[0].reach(_NORTH) - 2] = Piece("start")
    return _walled(tiles)


def _step(tile: Tile, way: Tile, steps: int) -> Tile:
    return tile[0] + way[0] * steps, tile[1] + way[1] * steps


def _mirrored(quarter: str) -> dict[Tile, str]:
    rows = quarter.strip("\n").split("\n")
    right, bottom = max(map(len, rows)) - 1, len(rows) - 1
    return {
        ((right - x) * across, (bottom - y) * down): sign
        for y, row in enumerate(rows)
        for x, sign in enumerate(row)
        for across, down in product((-1, 1), repeat=2)
        if sign != " "
    }


def _furnish(tiles: dict[Tile, Piece], hall: _Hall, number: int, way: Tile) -> None:
    dens = [tile for tile, sign in hall.signs.items() if sign == "d"]
    marks = [_step((0, 0), way, 1 - hall.reach(way)), (0, 0), *dens[:8]]
    pieces = {tile: _SIGNS[sign] for tile, sign in hall.signs.items()}
    pieces |= {tile: Piece("mark", number=number * 10 + n) for n, tile in enumerate(marks)}
    tiles |= {_step(hall.middle, tile, 1): piece for tile, piece in pieces.items()}


def _join(tiles: dict[Tile, Piece], last: _Hall, hall: _Hall, way: Tile, gate: int) -> None:
    apart = abs(hall.middle[0] - last.middle[0]) + abs(hall.middle[1] - last.middle[1])
    first = last.reach(way) + 1
    for along, aside in product(range(first, apart - hall.reach(way)), (-1, 0, 1)):
        tile = _step(_step(last.middle, way, along), (way[1], way[0]), aside)
        tiles[tile] = Piece("gate", number=gate) if along == first else FLOOR


def _walled(tiles: dict[Tile, Piece]) -> Level:
    around = list(product((-1, 0, 1), (-1, 0, 1)))
    whole = {_step(tile, way, 1): _WALL for tile in tiles for way in around} | tiles
    columns, rows = (
        range(min(axis) - _MARGIN, max(axis) + _MARGIN + 1) for axis in zip(*whole, strict=True)
    )
    return Level(
        "generated", len(columns), [whole.get((x, y), _VOID) for y in rows for x in columns]
    )
