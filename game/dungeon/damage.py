"""Harm to monsters, generators and breakable walls, and the score for finishing them."""

from typing import Final

from game.dungeon.actors import Boss, Hero, Monster
from game.dungeon.entities import Breakable, Entity, Generator
from game.dungeon.events import Damaged, Deflected, GeneratorDestroyed, MonsterDied, WallBroken
from game.dungeon.exits import unlock_exits
from game.dungeon.spawning import add_treasure, vacant_tile_near
from game.dungeon.world import World

_SLIVER: Final = 1e-9  # Less health than this is a rounding error.
FLASH_GAP: Final = 21  # Ticks, so that nothing flashes more than three times a second.
_MELEE_BEAT: Final = 12  # Melee hurts every tick, but shows once in this many.


def can_be_shot(target: Entity) -> bool:
    if isinstance(target, Monster):
        return target.stats.hurt_by_shots
    return isinstance(target, (Generator, Breakable))


def can_be_struck(target: Entity) -> bool:
    if isinstance(target, Monster):
        return target.stats.hurt_by_melee
    return isinstance(target, (Generator, Breakable))


def damage(world: World, target: Entity, amount: float, cause: str, by: Hero | None) -> None:
    if not target.alive:
        return
    if not target.shielded:
        scales = isinstance(target, (Generator, Boss))
        target.health -= amount / world.pressure() if scales else amount
        if target.health < _SLIVER:
            destroy(world, target, cause, by)
            return
    if cause == "self harm" or (cause == "melee" and world.tick - target.last_hit < _MELEE_BEAT):
        return
    target.last_hit = world.tick
    # A potion strikes a whole horde at once, and has a flash of its own.
    if cause != "potion" and world.tick - target.last_flash >= FLASH_GAP:
        target.last_flash = world.tick
    if target.shielded:
        world.events.append(Deflected(target.x, target.y, target.id, target.kind))
    else:
        world.events.append(Damaged(target.x, target.y, target.id, target.kind))


def destroy(world: World, target: Entity, cause: str, by: Hero | None) -> None:
    target.health = 0.0
    world.remove(target)
    player, score = -1, 0
    if by is not None:
        player, score = by.player, _worth(target)
        by.score += score
    x, y = target.x, target.y
    if isinstance(target, Monster):
        world.events.append(MonsterDied(x, y, target.id, target.kind, cause, player, score))
        _leave_behind(world, target)
    elif isinstance(target, Generator):
        world.events.append(GeneratorDestroyed(x, y, target.id, target.kind, cause, player, score))
    else:
        world.events.append(WallBroken(x, y, target.id, target.kind, cause, player, score))


def _worth(target: Entity) -> int:
    if isinstance(target, Monster):
        return target.stats.score
    return target.stats.score if isinstance(target, Generator) else 0


def _leave_behind(world: World, monster: Monster) -> None:
    for kind in monster.loot:
        spot = vacant_tile_near(world, monster.x, monster.y)
        if spot is not None:
            add_treasure(world, kind, spot[0], spot[1])
    if world.options.replace_monsters:
        world.owed.append(monster.kind)
    was_guard = isinstance(monster, Boss) and monster.guards_exit
    if was_guard and not any(boss.alive and boss.guards_exit for boss in world.bosses):
        unlock_exits(world)
