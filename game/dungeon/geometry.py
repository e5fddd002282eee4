"""Units and directions. Positions are centres, in pixels; y grows downward.

Tables are typed as tuples of any length: mypyc would rebuild a fixed-length one at every lookup.
"""

from math import sqrt
from typing import Final

TILE: Final = 32
TICKS_PER_SECOND: Final = 60

NO_DIRECTION: Final = -1
# Directions 0 to 7 are N, NE, E, SE, S, SW, W, NW.
STEP_X: Final[tuple[int, ...]] = (0, 1, 1, 1, 0, -1, -1, -1)
STEP_Y: Final[tuple[int, ...]] = (-1, -1, 0, 1, 1, 1, 0, -1)
_SLANT: Final = 0.7071067811865476
UNIT_X: Final[tuple[float, ...]] = (0.0, _SLANT, 1.0, _SLANT, 0.0, -_SLANT, -1.0, -_SLANT)
UNIT_Y: Final[tuple[float, ...]] = (-1.0, -_SLANT, 0.0, _SLANT, 1.0, _SLANT, 0.0, -_SLANT)

_BY_STEPS: Final[tuple[int, ...]] = (7, 0, 1, 6, NO_DIRECTION, 2, 5, 4, 3)
_TAN_HALF_SECTOR: Final = 0.41421356237309503
_COS_DEGREE: Final = 0.9998476951563913
_SIN_DEGREE: Final = 0.01745240643728351


def ticks(seconds: float) -> int:
    return int(seconds * TICKS_PER_SECOND + 0.5)


def centre(tile: int) -> float:
    """The middle of a column or a row, in pixels."""
    return (tile + 0.5) * TILE


def tile_of(pixel: float) -> int:
    return int(pixel) // TILE


def heading(dx: float, dy: float, slack: float) -> int:
    """The direction made of the axes on which the offset is more than `slack`."""
    column = 2 if dx > slack else 0 if dx < -slack else 1
    row = 6 if dy > slack else 0 if dy < -slack else 3
    return _BY_STEPS[row + column]


def direction_of(dx: float, dy: float) -> int:
    """The nearest of the eight directions, or NO_DIRECTION for no offset."""
    return heading(dx, dy, span(dx, dy) * _TAN_HALF_SECTOR)


def opposite(direction: int) -> int:
    return (direction + 4) % 8


def span(dx: float, dy: float) -> float:
    """Distance along the longer axis."""
    across, down = abs(dx), abs(dy)
    return across if across > down else down


def length(dx: float, dy: float) -> float:
    # Unlike `hypot`, `sqrt` rounds the same way on every machine.
    return sqrt(dx * dx + dy * dy)


def unit(dx: float, dy: float) -> tuple[float, float]:
    """The same way with length 1; south for no offset."""
    size = length(dx, dy)
    return (dx / size, dy / size) if size > 0.0 else (0.0, 1.0)


def turned(dx: float, dy: float, degrees: int) -> tuple[float, float]:
    """Rotate clockwise a degree at a time, because `sin` differs between machines."""
    for _ in range(degrees % 360):
        dx, dy = dx * _COS_DEGREE - dy * _SIN_DEGREE, dx * _SIN_DEGREE + dy * _COS_DEGREE
    return dx, dy
