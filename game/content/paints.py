"""The colours that a maker paints a dungeon with, and their names."""

from typing import NamedTuple

from game.dungeon.palette import CLASSIC_MONSTERS, TREASURES, Piece, encode

# Void is first, as Aseprite makes the first colour of an indexed picture transparent.
_PLAIN = ("void", "wall", "floor", "start", "exit", "door", "breakable")
_BREEDS = (*CLASSIC_MONSTERS, "thief", "lobber")
_NEAR = 12  # In any one of red, green and blue.


class Paint(NamedTuple):
    piece: Piece
    colour: int
    name: str


def paints() -> list[Paint]:
    """Marks and gates are left out, as they need a story."""
    pieces = [
        *map(Piece, _PLAIN),
        *(Piece("treasure", kind) for kind in TREASURES),
        *(Piece("monster", kind) for kind in (*_BREEDS, "boss")),
        *(Piece("generator", kind) for kind in _BREEDS),
        *(Piece("teleporter", number=number) for number in range(4)),
    ]
    return [Paint(piece, encode(piece), _name(piece).capitalize()) for piece in pieces]


def meant_by(colour: int) -> Paint | None:
    """The paint that a colour only just misses, as after mixing or converting it."""

    def distance(paint: Paint) -> int:
        pairs = zip(colour.to_bytes(3), paint.colour.to_bytes(3), strict=True)
        return max(abs(one - other) for one, other in pairs)

    nearest = min(paints(), key=distance)
    return nearest if distance(nearest) <= _NEAR else None


def _name(piece: Piece) -> str:
    match piece.family:
        case "monster" | "treasure":
            return piece.kind.replace("food", "food ")
        case "teleporter":
            return f"teleporter {piece.number}"
        case "breakable":
            return "breakable wall"
    return f"{piece.kind} {piece.family}".strip()
