"""A theme's tiles, and which of them each square of a level shows."""

import pygame

from game.dungeon.level import Level
from game.engine.atlas import Sprite
from game.engine.canvas import Canvas
from game.engine.svg import Raster
from game.view.dungeon.lens import ART_TILE

_CAP = 0.34  # The share of a wall's face that shows its top.
_FLOORS = (0, 0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 2, 0, 1, 3)
_SHADE = (6, 7, 18)


def _scatter(column: int, row: int) -> int:
    """Looks random, and is the same on every visit."""
    return hash((column * 31 + 7, row * 17 + 3, column ^ row)) >> 4 & 0xFFFF


def has_lamp(level: Level, column: int, row: int) -> bool:
    return (
        (column + 2 * row) % 6 == 3
        and level.family_at(column, row) == "wall"
        and level.is_floor(column, row + 1)
    )


def layers_at(level: Level, column: int, row: int) -> list[str]:
    """The names of a square's tiles, bottom first."""
    family = level.family_at(column, row)
    if family == "void":
        return []
    north, south, west, east = (
        level.family_at(column + dx, row + dy) == "wall"
        for dx, dy in ((0, -1), (0, 1), (-1, 0), (1, 0))
    )
    luck = _scatter(column, row)
    if family != "wall":
        layers = [f"floor-{_FLOORS[luck % 16]}"]
        if family == "floor" and luck % 13 == 0:
            layers.append(f"decor-{luck // 16 % 4}")
        return layers + ["shade-north"] * north + ["shade-west"] * west
    if south:
        layers, rim = ["wall-top"], "rim"
    else:
        face = 2 if has_lamp(level, column, row) else int(luck % 5 == 0)
        layers, rim = [f"wall-face-{face}"], "cap"
    sides = ("wall-edge", north), (f"{rim}-west", west), (f"{rim}-east", east)
    return layers + [name for name, joined in sides if not joined]


def tile_sprite(canvas: Canvas, theme: str, name: str, side: int) -> Sprite:
    return canvas.cached(
        ("tile", theme, name, side),
        lambda: canvas.atlas.add(Raster(_surface(canvas, theme, name, side), 0, 0)),
    )


def _surface(canvas: Canvas, theme: str, name: str, side: int) -> pygame.Surface:
    kind, _, way = name.partition("-")
    if kind == "shade":
        return _shade(side, way)
    if kind not in ("rim", "cap"):
        return canvas.art.raster(f"themes/{theme}/{name}", side / ART_TILE).surface
    edge = _surface(canvas, theme, "wall-edge", side)
    rim = pygame.transform.rotate(edge, 90 if way == "west" else -90)
    if kind == "cap":
        rim.fill((0, 0, 0, 0), (0, round(side * _CAP), side, side))
    return rim


def _shade(side: int, way: str) -> pygame.Surface:
    """Light comes from the upper left, so walls shade the floor below and to their right."""
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    depth = max(1, round(side * (0.55 if way == "north" else 0.4)))
    for line in range(depth):
        strip = (0, line, side, 1) if way == "north" else (line, 0, 1, side)
        surface.fill((*_SHADE, round(150 * (1 - line / depth) ** 1.4)), strip)
    return surface
