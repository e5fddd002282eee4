"""Bakes each kind of monster's walk into the atlas, for `horde.py` to copy from."""

from collections.abc import Mapping

import pygame

from game.dungeon.geometry import ticks
from game.engine.canvas import Canvas
from game.engine.svg import Raster
from game.view.dungeon.horde import WALK_FRAMES, Frame, Strip
from game.view.dungeon.lens import ART_TILE, Lens


def monster_art(kind: str, skins: Mapping[str, str]) -> str:
    return skins.get(kind) or f"keep/monster-{kind}"


class Strips(dict[str, Strip]):
    """One frame's strips by kind of monster, each baked when first asked for."""

    def __init__(self, lens: Lens, skins: Mapping[str, str]) -> None:
        self._lens, self._skins = lens, skins

    def __missing__(self, kind: str) -> Strip:
        canvas, side = self._lens.canvas, self._lens.tile_pixels
        art = monster_art(kind, self._skins)
        strip = canvas.cached(("strip", art, side), lambda: _bake(canvas, art, side / ART_TILE))
        strip.resize(self._lens.grow)
        self[kind] = strip
        return strip


def _bake(canvas: Canvas, art: str, scale: float) -> Strip:
    figure = canvas.art.drawing(art).figure
    seconds = figure.poses["walk"].seconds if figure and "walk" in figure.poses else 0.5
    step = seconds / WALK_FRAMES
    walk = [canvas.art.raster(art, scale, "walk", step * n) for n in range(WALK_FRAMES)]
    flash = _filled(walk[0], (210, 210, 210, 0), pygame.BLEND_RGBA_ADD)
    faint = _filled(walk[0], (255, 255, 255, 28), pygame.BLEND_RGBA_MULT)
    rasters = [*walk, flash, faint]
    frames = []
    for raster in rasters + [_mirrored(raster) for raster in rasters]:
        texture, source, left, top = canvas.atlas.add(raster)
        frames.append(Frame(texture.draw, source, (left, top, source.width, source.height)))
    return Strip(frames, max(1, ticks(step)))


def _filled(raster: Raster, color: tuple[int, int, int, int], blend: int) -> Raster:
    surface = raster.surface.copy()
    surface.fill(color, special_flags=blend)
    return raster._replace(surface=surface)


def _mirrored(raster: Raster) -> Raster:
    surface = pygame.transform.flip(raster.surface, True, False)
    return Raster(surface, -raster.left - surface.width, raster.top)
