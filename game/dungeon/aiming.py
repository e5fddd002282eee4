"""Lines of fire, and picking a target for a player who has help in aiming."""

from typing import Final

from game.dungeon.actors import Actor, Hero
from game.dungeon.damage import can_be_shot
from game.dungeon.entities import ENEMY_SHOTS, HERO_SHOTS, Entity
from game.dungeon.geometry import NO_DIRECTION, TILE, UNIT_X, UNIT_Y, length, unit
from game.dungeon.world import World

_STRIDE: Final = 10.0
_CONE: Final = 0.7  # The cosine of the widest angle that help will bend a shot by.
_MOST_TRIES: Final = 6


def first_in_line(world: World, shooter: Actor, target: Entity) -> Entity | None:
    """What a shot at the target would hit if nothing moved."""
    probe = Entity("probe")
    probe.half_width = probe.half_height = TILE / 6
    probe.moves_as = HERO_SHOTS if isinstance(shooter, Hero) else ENEMY_SHOTS
    probe.owner_id = shooter.id
    dx, dy = target.x - shooter.x, target.y - shooter.y
    way_x, way_y = unit(dx, dy)
    for stride in range(1, int(length(dx, dy) / _STRIDE) + 2):
        far = stride * _STRIDE
        hit = world.grid.blocker(probe, shooter.x + way_x * far, shooter.y + way_y * far)
        if hit is not None:
            return hit
    return None


def pick_target(world: World, hero: Hero, direction: int) -> Entity | None:
    """The nearest enemy that a shot would hurt: roughly that way, or any way for NO_DIRECTION."""
    reach = world.rules.aim_reach * TILE
    enemies: list[Entity] = [*world.generators, *world.monsters]
    ranked: list[tuple[float, int]] = []
    for index, enemy in enumerate(enemies):
        dx, dy = enemy.x - hero.x, enemy.y - hero.y
        if abs(dx) < reach and abs(dy) < reach and enemy.alive and _worth_a_shot(enemy):
            far = length(dx, dy)
            if direction == NO_DIRECTION or _ahead(direction, dx, dy) >= far * _CONE:
                ranked.append((far, index))
    for _, index in sorted(ranked)[:_MOST_TRIES]:
        hit = first_in_line(world, hero, enemies[index])
        if hit is not None and _worth_a_shot(hit):
            return enemies[index]
    return None


def _ahead(direction: int, dx: float, dy: float) -> float:
    return dx * UNIT_X[direction] + dy * UNIT_Y[direction]


def _worth_a_shot(enemy: Entity) -> bool:
    return can_be_shot(enemy) and not enemy.shielded
