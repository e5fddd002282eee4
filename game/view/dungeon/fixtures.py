"""Draws what stays where it is put: exits, doors, generators and loot."""

import math

from game.content.looks import Looks
from game.dungeon.entities import Door, Entity
from game.dungeon.geometry import tile_of
from game.dungeon.world import World
from game.engine.canvas import WHITE
from game.view.dungeon.horde import FLASH_TICKS
from game.view.dungeon.lens import Lens
from game.view.palette import GOLD, PAPER, SKY

_WORN = (WHITE, (215, 195, 185), (175, 145, 135))
_PADS = (WHITE, (255, 190, 150), (150, 255, 170), (255, 160, 255))


def draw_flat(lens: Lens, world: World) -> None:
    """What lies in the floor."""
    for way_out in world.exits:
        if lens.sees(x := way_out.x, y := way_out.y):
            lens.picture("keep/exit", x, y)
            if world.exits_locked:
                lens.picture("keep/gate", x, y)
            else:
                lens.glow(x, y, 3, GOLD, 0.35 + 0.12 * math.sin(lens.seconds * 3))
    for pad in world.teleporters:
        if lens.sees(pad.x, pad.y):
            tint = _PADS[pad.number % len(_PADS)]
            lens.glow(pad.x, pad.y, 2.2, SKY, 0.3)
            lens.picture("keep/teleporter", pad.x, pad.y, 1, lens.seconds * 90 % 360, tint)


def draw_standing(lens: Lens, world: World, theme: str, looks: Looks) -> None:
    for door in world.doors:
        if lens.sees(door.x, door.y):
            lens.picture(_door_art(world, door), door.x, door.y, alpha=0.6 if door.opens_in else 1)
    for gate in world.gates:
        if not gate.open and lens.sees(gate.x, gate.y):
            lens.picture("keep/gate", gate.x, gate.y)
    for wall in world.breakables:
        if lens.sees(wall.x, wall.y):
            x, y = wall.x - wall.half_width + _jolt(world, wall), wall.y - wall.half_height
            lens.picture(f"themes/{theme}/wall-cracked", x, y, color=_WORN[wall.wear()])
    for treasure in world.treasures:
        if lens.sees(treasure.x, treasure.y):
            _draw_treasure(lens, treasure)
    for nest in world.generators:
        if lens.sees(nest.x, nest.y):
            look = looks.monsters[nest.kind]
            art = f"keep/generator-{look.generator}-{nest.wear()}"
            throb = math.sin(lens.seconds * 4 + nest.id)
            lens.glow(nest.x, nest.y, 2.6, look.rgb, 0.3 + 0.1 * throb)
            lens.picture(art, nest.x + _jolt(world, nest), nest.y, 1.08 + 0.025 * throb)
            if world.tick - nest.last_flash < FLASH_TICKS:
                lens.glow(nest.x, nest.y, 2, WHITE, 0.9)
            if nest.shielded:
                draw_shield(lens, nest, nest.x, nest.y)


def draw_shield(lens: Lens, entity: Entity, x: float, y: float) -> None:
    size = entity.half_width / 16 * (1 + 0.04 * math.sin(lens.seconds * 5))
    lens.picture("keep/shield", x, y - entity.half_height / 4, size)


def _draw_treasure(lens: Lens, treasure: Entity) -> None:
    x, y, phase = treasure.x, treasure.y, lens.seconds + treasure.id * 0.37
    floats = treasure.kind in ("key", "potion")
    lens.picture(f"keep/treasure-{treasure.kind}", x, y + floats * 2 * math.sin(phase * 3.5))
    if (glint := phase % 2.2 / 0.45) < 1 and treasure.kind != "poison":
        lens.picture("keep/fx-spark", x + 7, y - 8, 0.55 * math.sin(glint * math.pi), 0, PAPER)


def _jolt(world: World, entity: Entity) -> float:
    return 2 * math.sin(world.tick * 2.2) if world.tick - entity.last_hit < 8 else 0


def _door_art(world: World, door: Door) -> str:
    column, row, at = tile_of(door.x), tile_of(door.y), world.level.family_at
    across = "door" in (at(column - 1, row), at(column + 1, row))
    down = "door" in (at(column, row - 1), at(column, row + 1))
    if across and down:
        return "keep/door-corner"
    return (
        "keep/door-vertical" if down or (door.vertical and not across) else "keep/door-horizontal"
    )
