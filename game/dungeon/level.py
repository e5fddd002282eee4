"""A level before play: its ground, and what stands where. Places here are tiles, not pixels."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.dungeon.palette import Piece

MAX_SIDE: Final = 256
_GROUND: Final = ("floor", "wall", "void")


class Placement(NamedTuple):
    piece: Piece
    column: int
    row: int


class Level:
    """One piece a tile, row by row. Play never changes it, so many runs can share it."""

    def __init__(self, name: str, width: int, pieces: Sequence[Piece]) -> None:
        self.name = name
        self.width = width
        self.height = len(pieces) // width
        self.pieces = tuple(pieces)
        self.warnings: list[str] = []  # From whoever read it: what is odd but playable.
        self.placements = [
            Placement(piece, index % width, index // width)
            for index, piece in enumerate(pieces)
            if piece.family not in _GROUND
        ]
        starts = self.find("start")
        if not starts:
            raise ValueError("there is no start")
        self.start = (starts[-1].column, starts[-1].row)
        self.marks = {mark.piece.number: (mark.column, mark.row) for mark in self.find("mark")}

    def find(self, family: str) -> list[Placement]:
        return [placed for placed in self.placements if placed.piece.family == family]

    def family_at(self, column: int, row: int) -> str:
        """What a tile holds: "wall", "floor", "door" and so on. Outside is "void"."""
        if 0 <= column < self.width and 0 <= row < self.height:
            return self.pieces[row * self.width + column].family
        return "void"

    def is_floor(self, column: int, row: int) -> bool:
        """Floor lies under everything but wall and void."""
        family = self.family_at(column, row)
        return family != "wall" and family != "void"

    def teleporter_links(self) -> dict[tuple[int, int], tuple[int, int]]:
        """Each teleporter leads to the next of its number, and the last to the first."""
        rings: dict[int, list[tuple[int, int]]] = {}
        for pad in self.find("teleporter"):
            rings.setdefault(pad.piece.number, []).append((pad.column, pad.row))
        return {
            place: ring[(index + 1) % len(ring)]
            for ring in rings.values()
            for index, place in enumerate(ring)
        }
