"""The horde arena: an ordinary level, generated to hold any number of monsters."""

from math import sqrt
from typing import Final

from game.dungeon.level import Level
from game.dungeon.options import Options
from game.dungeon.palette import CLASSIC_MONSTERS, FLOOR, Piece
from game.dungeon.rng import Rng

MOST_MONSTERS: Final = 20_000
ARENA_OPTIONS: Final = Options(
    drain=False, immortal=True, damage_scale=0.0, never_sleep=True, replace_monsters=True
)

_TILES_PER_MONSTER: Final = 2.5
_SHORTEST: Final = 18
_TALLEST: Final = 144  # At 16:9 this is the widest level there can be.
_PILLAR_SPACING: Final = 6
_CLEARING: Final = 3


def arena(monsters: int) -> Level:
    """A pillared 16:9 hall with the hero in the middle. Play it with ARENA_OPTIONS."""
    if not 0 <= monsters <= MOST_MONSTERS:
        raise ValueError(f"the arena holds 0 to {MOST_MONSTERS:,} monsters")
    height = min(max(int(sqrt(monsters * _TILES_PER_MONSTER * 9 / 16)) + 3, _SHORTEST), _TALLEST)
    width = height * 16 // 9
    pieces = [FLOOR] * (width * height)
    free: list[int] = []
    for index in range(len(pieces)):
        column, row = index % width, index // width
        across, down = abs(column - width // 2), abs(row - height // 2)
        edge = column in (0, width - 1) or row in (0, height - 1)
        if edge or across % _PILLAR_SPACING == down % _PILLAR_SPACING == _PILLAR_SPACING // 2:
            pieces[index] = Piece("wall")
        elif across == down == 0:
            pieces[index] = Piece("start")
        elif max(across, down) > _CLEARING:
            free.append(index)
    rng = Rng(monsters)
    for count in range(monsters):
        kind = CLASSIC_MONSTERS[count % len(CLASSIC_MONSTERS)]
        pieces[free.pop(rng.below(len(free)))] = Piece("monster", kind)
    return Level("arena", width, pieces)
