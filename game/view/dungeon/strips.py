"""Bakes each kind of monster's walk into the atlas, for `horde.py` to copy from."""

import pygame

from game.dungeon.geometry import ticks
from game.engine.canvas import Canvas
from game.engine.chores import Steps
from game.engine.svg import Raster
from game.view.dungeon.horde import FACING_LEFT, FAINT, FLASH, WALK_FRAMES, Frame, Strip
from game.view.dungeon.lens import ART_TILE, Lens


def monster_art(kind: str) -> str:
    return f"keep/monster-{kind}"


def strip_of(lens: Lens, kind: str) -> Strip:
    """Baked when first asked for, and sized for this frame."""
    canvas, art, side = lens.canvas, monster_art(kind), lens.tile_pixels
    strip = canvas.cached(("strip", art, side), lambda: _bake(canvas, art, side / ART_TILE))
    strip.resize(lens.grow)
    return strip


def _bake(canvas: Canvas, art: str, scale: float) -> Strip:
    """Only the first frame at once. It stands in for the others until their turn has come."""
    figure = canvas.art.drawing(art).figure
    seconds = figure.poses["walk"].seconds if figure and "walk" in figure.poses else 0.5
    step = seconds / WALK_FRAMES
    first = canvas.art.raster(art, scale, "walk")
    right, left = _both_ways(canvas, first)
    strip = Strip([right] * FACING_LEFT + [left] * FACING_LEFT, max(1, ticks(step)))

    def fill(index: int, raster: Raster) -> None:
        strip.frames[index::FACING_LEFT] = _both_ways(canvas, raster)
        strip.grow = 0.0  # So that the new frames are sized too.

    def others() -> Steps:
        fill(FLASH, _filled(first, (210, 210, 210, 0), pygame.BLEND_RGBA_ADD))
        yield None
        fill(FAINT, _filled(first, (255, 255, 255, 28), pygame.BLEND_RGBA_MULT))
        yield None
        for index in range(1, WALK_FRAMES):
            fill(index, canvas.art.raster(art, scale, "walk", step * index))
            yield None

    canvas.chores.add(strip, others())
    return strip


def _both_ways(canvas: Canvas, raster: Raster) -> list[Frame]:
    sprites = map(canvas.atlas.add, (raster, _mirrored(raster)))
    return [
        Frame(texture.draw, source, (left, top, source.width, source.height))
        for texture, source, left, top in sprites
    ]


def _filled(raster: Raster, color: tuple[int, int, int, int], blend: int) -> Raster:
    surface = raster.surface.copy()
    surface.fill(color, special_flags=blend)
    return raster._replace(surface=surface)


def _mirrored(raster: Raster) -> Raster:
    surface = pygame.transform.flip(raster.surface, True, False)
    return Raster(surface, -raster.left - surface.width, raster.top)
