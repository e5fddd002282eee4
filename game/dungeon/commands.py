"""All that a player can say in one tick, as one byte. Keys, pads, bots and replays make these."""

from typing import Final

from game.dungeon.geometry import direction_of

IDLE: Final = 0
FIRE: Final = 16  # From a player with no hero, this joins the game.
POTION: Final = 32  # Acts when it appears; holding it spends no more.
AIM_ASSIST: Final = 64
LEAVE: Final = 128

MAX_PLAYERS: Final = 4
_DIRECTION_BITS: Final = 15


def walk(direction: int) -> int:
    """The command for a direction or NO_DIRECTION. Add buttons with `|`."""
    return direction + 1


def steer(dx: float, dy: float) -> int:
    """The command for a stick's offset; IDLE for none."""
    return walk(direction_of(dx, dy))


def direction_in(command: int) -> int:
    bits = command & _DIRECTION_BITS
    return (bits if bits <= 8 else IDLE) - 1
