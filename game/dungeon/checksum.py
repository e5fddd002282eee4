"""Short fingerprints, equal on every machine, for telling whether two runs are the same."""

import struct
import zlib

from game.dungeon.actors import Actor
from game.dungeon.entities import Entity
from game.dungeon.level import Level
from game.dungeon.palette import encode
from game.dungeon.world import World


def state_hash(world: World) -> str:
    rng = world.rng
    numbers = [float(n) for n in (world.tick, world.keys, world.last_id, rng.a, rng.b, rng.c)]
    for hero in world.heroes:
        numbers += [float(hero.score), float(hero.potions)]
    entities: list[Entity] = [
        *world.heroes,
        *world.monsters,
        *world.shots,
        *world.generators,
        *world.treasures,
        *world.doors,
        *world.breakables,
    ]
    for entity in entities:
        numbers += [float(entity.id), entity.x, entity.y, entity.health]
        if isinstance(entity, Actor):
            numbers += [float(entity.facing), float(entity.reload)]
    return _digest(numbers)


def level_hash(level: Level) -> str:
    """The same however the picture was saved."""
    colours = {piece: float(encode(piece)) for piece in dict.fromkeys(level.pieces)}
    return _digest([float(level.width)] + [colours[piece] for piece in level.pieces])


def _digest(numbers: list[float]) -> str:
    return f"{zlib.crc32(struct.pack(f'<{len(numbers)}d', *numbers)):08x}"
