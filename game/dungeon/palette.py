"""What each colour of a level picture means. Red and green give the family, blue the member."""

from typing import Final, NamedTuple

CLASSIC_MONSTERS: Final = ("ghost", "demon", "grunt", "wizard", "death")
TREASURES: Final = ("health", "poison", "food1", "food2", "food3", "key", "potion", "gold")


class Piece(NamedTuple):
    """What one pixel stands for: `Piece("monster", "ghost")`, `Piece("gate", number=3)`."""

    family: str
    kind: str = ""
    number: int = 0


FLOOR: Final = Piece("floor")

_PLAIN: Final = {
    0x000000: "void",
    0x404000: "wall",
    0xC0C000: "door",
    0x004000: "exit",
    0x00F000: "start",
    0x804000: "breakable",
}
# The first hex digit of blue picks the kind.
_KINDS: Final[dict[int, tuple[str, tuple[str, ...]]]] = {
    0x400000: ("monster", CLASSIC_MONSTERS),
    0xF00000: ("generator", CLASSIC_MONSTERS),
    0x008000: ("treasure", TREASURES),
    0x802000: ("monster", ("thief", "lobber", "boss")),
    0xF06000: ("generator", ("thief", "lobber")),
}
# The whole of blue is the number.
_NUMBERED: Final = {0xB02000: "teleporter", 0xE0E000: "mark", 0x20A000: "gate"}
_FLOOR_COLOUR: Final = 0xA08060


def decode(colour: int) -> tuple[Piece, bool]:
    """The piece for 0xRRGGBB, and whether the colour is a known one rather than a likely slip."""
    base, blue = colour & 0xFFFF00, colour & 0xFF
    if base in _PLAIN:
        return Piece(_PLAIN[base]), True
    if base in _NUMBERED:
        return Piece(_NUMBERED[base], number=blue), True
    if base in _KINDS:
        family, kinds = _KINDS[base]
        known = blue >> 4 < len(kinds)
        return Piece(family, kinds[blue >> 4 if known else 0]), known
    return FLOOR, base == _FLOOR_COLOUR & 0xFFFF00


def encode(piece: Piece) -> int:
    """The colour to paint a piece with. Raises ValueError if it has none."""
    if piece == FLOOR:
        return _FLOOR_COLOUR
    for base, family in _PLAIN.items():
        if piece == Piece(family):
            return base
    for base, family in _NUMBERED.items():
        if piece.family == family and 0 <= piece.number <= 0xFF:
            return base | piece.number
    for base, (family, kinds) in _KINDS.items():
        if piece.family == family and piece.kind in kinds:
            return base | kinds.index(piece.kind) << 4
    raise ValueError(f"no colour means {piece.family} {piece.kind or piece.number}")
