"""How entities come into the world: from the level at the start, and one by one later."""

from typing import Final

from game.dungeon.actors import Boss, Monster
from game.dungeon.entities import (
    Breakable,
    Door,
    Entity,
    Exit,
    Gate,
    Generator,
    Teleporter,
    Treasure,
)
from game.dungeon.events import MonsterSpawned
from game.dungeon.geometry import TICKS_PER_SECOND, TILE, centre
from game.dungeon.level import Placement
from game.dungeon.world import World

_LONGEST_BLINK_OFFSET: Final = 100


def populate(world: World) -> None:
    links = world.level.teleporter_links()
    for placed in world.level.placements:
        _place(world, placed, links)
    # Large monsters come last, and step aside from whatever they would overlap.
    for placed in world.level.find("monster"):
        if world.stats.monsters[placed.piece.kind].size > TILE:
            spawn_monster_near(world, placed.piece.kind, centre(placed.column), centre(placed.row))
    for boss in world.bosses:
        boss.guards_exit = world.exits_locked = True
    world.events.clear()


def _place(world: World, placed: Placement, links: dict[tuple[int, int], tuple[int, int]]) -> None:
    family, kind, number = placed.piece
    x, y = centre(placed.column), centre(placed.row)
    if family == "monster" and world.stats.monsters[kind].size <= TILE:
        add_monster(world, _new_monster(world, kind), x, y)
    elif family == "generator":
        add_generator(world, kind, x, y)
    elif family == "treasure":
        add_treasure(world, kind, x, y)
    elif family == "door":
        above = world.level.family_at(placed.column, placed.row - 1)
        world.doors.append(Door(vertical=above in ("wall", "door")))
        world.add(world.doors[-1], x, y)
    elif family == "exit":
        world.exits.append(Exit())
        world.add(world.exits[-1], x, y)
    elif family == "breakable":
        world.breakables.append(Breakable(world.rules.breakable_health))
        world.add(world.breakables[-1], x, y)
    elif family == "gate":
        world.gates.append(Gate(number))
        world.add(world.gates[-1], x, y)
    elif family == "teleporter":
        column, row = links[placed.column, placed.row]
        world.teleporters.append(Teleporter(number, centre(column), centre(row)))
        world.add(world.teleporters[-1], x, y)


def add_generator(world: World, kind: str, x: float, y: float) -> Generator:
    generator = Generator(kind, world.stats.generators[kind])
    world.generators.append(generator)
    world.add(generator, x, y)
    return generator


def add_treasure(world: World, kind: str, x: float, y: float) -> Treasure:
    treasure = Treasure(kind, world.stats.treasures[kind])
    world.treasures.append(treasure)
    world.add(treasure, x, y)
    return treasure


def add_monster(world: World, monster: Monster, x: float, y: float) -> None:
    monster.step = monster.stats.speed * world.difficulty.monster_speed / TICKS_PER_SECOND
    monster.facing = world.rng.rounded(0, 7)
    monster.blink_offset = world.rng.rounded(0, _LONGEST_BLINK_OFFSET)
    world.monsters.append(monster)
    if isinstance(monster, Boss):
        world.bosses.append(monster)
    world.add(monster, x, y)
    world.events.append(MonsterSpawned(x, y, monster.id, monster.kind))


def spawn_monster_at(world: World, kind: str, x: float, y: float) -> Monster | None:
    """Take a monster from the pool and put it exactly here, if there is room."""
    spares = world.spare_monsters[kind]
    if not spares:
        spares.append(_new_monster(world, kind))
    if world.grid.blocker(spares[-1], x, y) is not None:
        return None
    monster = spares.pop()
    monster.renew()
    monster.pooled = not isinstance(monster, Boss)
    add_monster(world, monster, x, y)
    return monster


def spawn_monster_near(world: World, kind: str, x: float, y: float) -> Monster | None:
    """The monster is never reused, so the caller may keep it and watch `alive`."""
    monster = _new_monster(world, kind)
    spot = world.grid.room_near(monster, x, y)
    if spot is None:
        return None
    add_monster(world, monster, spot[0], spot[1])
    return monster


def vacant_tile_near(world: World, x: float, y: float) -> tuple[float, float] | None:
    return world.grid.room_near(Entity("probe"), x, y)


def _new_monster(world: World, kind: str) -> Monster:
    stats = world.stats.monsters[kind]
    return Boss(kind, stats) if stats.behaviour == "boss" else Monster(kind, stats)
