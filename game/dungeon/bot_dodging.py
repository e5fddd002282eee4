"""How the bot sidesteps shots, lobs and charges, from what a player can see of them."""

from typing import Final, NamedTuple

from game.dungeon.actors import Hero
from game.dungeon.entities import ENEMY_SHOTS
from game.dungeon.geometry import NO_DIRECTION, TILE, UNIT_X, UNIT_Y, span
from game.dungeon.world import World

_FORESIGHT: Final = 24  # Ticks.
_SIDESTEP: Final = 16
_SHOT_CLEARANCE: Final = 22.0
_CHARGE_TILES: Final = 12


class _Hazard(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float
    clearance: float


def safest(world: World, hero: Hero, wish: int) -> int:
    """The direction wished for, or NO_DIRECTION to stand, unless another is safer."""
    hazards = _hazards(world, hero)
    best, least = wish, _risk(hero, wish, hazards)
    for direction in range(NO_DIRECTION, 8):
        if least > 0 and _has_room(world, hero, direction):
            risk = _risk(hero, direction, hazards)
            if risk < least:
                best, least = direction, risk
    return best


def _hazards(world: World, hero: Hero) -> list[_Hazard]:
    hazards = []
    for shot in world.shots:
        if shot.flight and shot.flight - shot.age < _FORESIGHT:
            clearance = shot.weapon.blast * TILE + 4
            hazards.append(_Hazard(shot.target_x, shot.target_y, 0.0, 0.0, clearance))
        elif not shot.flight and shot.moves_as == ENEMY_SHOTS:
            hazards.append(_Hazard(shot.x, shot.y, shot.dx, shot.dy, _SHOT_CLEARANCE))
    for boss in world.bosses:
        charging = boss.attack is not None and boss.attack.pattern == "charge"
        for tiles in range(_CHARGE_TILES if charging else 1):
            x, y = boss.x + boss.aim_x * tiles * TILE, boss.y + boss.aim_y * tiles * TILE
            hazards.append(_Hazard(x, y, 0.0, 0.0, boss.half_width + TILE))
    return [near for near in hazards if span(near.x - hero.x, near.y - hero.y) < 6 * TILE]


def _risk(hero: Hero, direction: int, hazards: list[_Hazard]) -> int:
    risk = 0
    for hazard in hazards:
        for tick in range(3, _FORESIGHT, 4):
            x, y = _after(hero, direction, min(tick, _SIDESTEP))
            gap = span(hazard.x + hazard.dx * tick - x, hazard.y + hazard.dy * tick - y)
            if gap < hazard.clearance:
                risk += 1
    return risk


def _has_room(world: World, hero: Hero, direction: int) -> bool:
    for tick in range(2, _SIDESTEP, 4):
        x, y = _after(hero, direction, tick)
        pad = world.grid.fixtures[world.grid.cell_at(x, y)]
        if world.grid.blocker(hero, x, y) is not None or pad is not None:
            return False
    return True


def _after(hero: Hero, direction: int, ticks: int) -> tuple[float, float]:
    if direction == NO_DIRECTION:
        return hero.x, hero.y
    far = hero.step * ticks
    return hero.x + UNIT_X[direction] * far, hero.y + UNIT_Y[direction] * far
