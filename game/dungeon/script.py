"""What a story may do to a dungeon between ticks. The events come out of the next `step`.

Places are pixels; `mark` gives the ones that the level's picture names. Three things need no
function: set `shielded` on a monster or generator and hits bounce off it; set `held` on a monster
and it stands still and harmless; set `exits_locked` on the dungeon and no exit works.
"""

from game.dungeon.actors import Hero, Monster, Shot
from game.dungeon.damage import destroy
from game.dungeon.entities import Entity, Generator, Obstacle, Treasure
from game.dungeon.events import GateMoved
from game.dungeon.exits import unlock_exits
from game.dungeon.geometry import centre, length
from game.dungeon.health import heal_hero, hurt_hero
from game.dungeon.shots import launch
from game.dungeon.spawning import add_generator, add_treasure, spawn_monster_near, vacant_tile_near
from game.dungeon.world import World

__all__ = [
    "close_gate",
    "count_monsters",
    "heal_hero",
    "hurt_hero",
    "launch_enemy_shot",
    "lure_monsters",
    "mark",
    "move_hero",
    "open_gate",
    "place_obstacle",
    "release_monsters",
    "remove",
    "slay_monsters",
    "spawn_generator",
    "spawn_monster_near",
    "spawn_treasure",
    "unlock_exits",
]


def mark(world: World, number: int) -> tuple[float, float]:
    column, row = world.level.marks[number]
    return centre(column), centre(row)


def open_gate(world: World, number: int) -> None:
    for gate in world.gates:
        if gate.number == number and not gate.open:
            gate.open = True
            world.grid.lift(gate)
            world.events.append(GateMoved(gate.x, gate.y, number, True))


def close_gate(world: World, number: int) -> None:
    """Whoever is in the gateway is pushed to the nearest free tile."""
    grid = world.grid
    gates = [gate for gate in world.gates if gate.number == number and gate.open]
    for gate in gates:
        gate.open = False
        grid.put(gate, gate.x, gate.y)
        world.events.append(GateMoved(gate.x, gate.y, number, False))
    for gate in gates:
        for other in list(grid.occupants[gate.first_cell]):
            if other is not gate:
                _move_near(world, other, other.x, other.y)
        grid.fixtures[gate.first_cell] = gate  # In case it closed on a treasure.


def spawn_generator(world: World, kind: str, x: float, y: float) -> Generator | None:
    """Like everything placed here: on the nearest free tile, or None if the room is full."""
    spot = vacant_tile_near(world, x, y)
    return None if spot is None else add_generator(world, kind, spot[0], spot[1])


def spawn_treasure(world: World, kind: str, x: float, y: float) -> Treasure | None:
    spot = vacant_tile_near(world, x, y)
    return None if spot is None else add_treasure(world, kind, spot[0], spot[1])


def place_obstacle(world: World, kind: str, x: float, y: float) -> Obstacle | None:
    """A hero who pushes at it causes `HeroBlocked` with its id."""
    spot = vacant_tile_near(world, x, y)
    if spot is None:
        return None
    obstacle = Obstacle(kind)
    world.obstacles.append(obstacle)
    world.add(obstacle, spot[0], spot[1])
    return obstacle


def remove(world: World, entity: Obstacle | Treasure | Generator | Monster) -> None:
    """Without a trace: no event, no score."""
    if entity.alive:
        world.remove(entity)
        world.sweep()


def move_hero(world: World, hero: Hero, x: float, y: float) -> None:
    if hero.alive:
        _move_near(world, hero, x, y)


def lure_monsters(world: World, x: float, y: float) -> None:
    """Until released, monsters that are awake find their way to this place and harm nobody."""
    lure = Entity("lure")
    x, y = world.grid.inside(x, y)
    lure.appear_at(x, y)
    world.lure = lure


def release_monsters(world: World) -> None:
    world.lure = None


def slay_monsters(world: World, x: float, y: float, radius: float, by: Hero | None = None) -> int:
    """Kill all but the shielded within `radius` pixels, to the credit of `by`. Returns how many."""
    doomed = [
        monster
        for monster in world.monsters
        if not monster.shielded and length(monster.x - x, monster.y - y) <= radius
    ]
    for monster in doomed:
        destroy(world, monster, "script", by)
    world.sweep()
    return len(doomed)


def launch_enemy_shot(
    world: World, weapon: str, x: float, y: float, dx: float, dy: float, by: Monster | None = None
) -> Shot:
    """It passes through `by`. A lobbed weapon lands at (x + dx, y + dy)."""
    x, y = world.grid.inside(x, y)
    return launch(world, weapon, x, y, dx, dy, by)


def count_monsters(world: World, left: float, top: float, right: float, bottom: float) -> int:
    return len([m for m in world.monsters if left <= m.x <= right and top <= m.y <= bottom])


def _move_near(world: World, entity: Entity, x: float, y: float) -> None:
    spot = world.grid.room_near(entity, x, y)
    if spot is not None:
        world.relocate(entity, spot[0], spot[1])
