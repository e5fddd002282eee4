"""Draws shots, and where the lobbed ones will land."""

import math

from game.content.looks import Looks
from game.dungeon.geometry import TICKS_PER_SECOND, TILE
from game.dungeon.world import World
from game.view.dungeon.lens import Lens
from game.view.dungeon.reactions import HARM

_LOB_HEIGHT = 2.4 * TILE


def draw_landing_spots(lens: Lens, world: World) -> None:
    for shot in world.shots:
        if shot.flight and lens.sees(shot.target_x, shot.target_y):
            share, across = shot.age / shot.flight, 2 * shot.weapon.blast
            x, y = shot.target_x, shot.target_y
            lens.picture("keep/fx-target", x, y, across, share * 90, HARM, 0.3 + 0.6 * share)


def draw_shots(lens: Lens, world: World, looks: Looks) -> None:
    for shot in world.shots:
        if not lens.sees(shot.x, shot.y):
            continue
        look, (x, y) = looks.shots[shot.kind], lens.place(shot)
        age = shot.age - 1 + lens.blend
        if shot.flight:
            y -= _LOB_HEIGHT * math.sin(math.pi * age / shot.flight)
        if look.spin:
            turn = look.spin * age / TICKS_PER_SECOND % 360
        else:
            turn = math.degrees(math.atan2(shot.dy, shot.dx))
        lens.picture(f"keep/shot-{look.art or shot.kind}", x, y, 1.15 * look.size, turn)
