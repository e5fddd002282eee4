"""One key opens a door and every door joined to it, in a ripple."""

from game.dungeon.entities import Door
from game.dungeon.events import DoorOpened, DoorUnlocked
from game.dungeon.geometry import ticks
from game.dungeon.world import World


def unlock(world: World, first: Door) -> None:
    world.keys -= 1
    world.events.append(DoorUnlocked(first.x, first.y, first.id, first.kind))
    delay = ticks(world.rules.door_delay)
    pending = [(first, delay)]
    while pending:
        door, countdown = pending.pop()
        if door.opens_in:
            continue
        door.opens_in = countdown
        world.opening_doors.append(door)
        west, east, north, south = world.grid.beside(door.first_cell)
        for cell in (south, north, east, west):  # Depth first, and the last in is the first out.
            neighbour = world.grid.fixtures[cell]
            if isinstance(neighbour, Door):
                pending.append((neighbour, countdown + delay))


def update_doors(world: World) -> None:
    for door in world.opening_doors:
        door.opens_in -= 1
        if door.opens_in == 0:
            world.remove(door)
            world.events.append(DoorOpened(door.x, door.y, door.id, door.kind))
