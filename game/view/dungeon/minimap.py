"""A map that fills in as the party explores."""

from dataclasses import dataclass

import pygame
from pygame._sdl2.video import Texture

from game.content.looks import Looks
from game.dungeon import events
from game.dungeon.geometry import TILE, tile_of
from game.dungeon.world import World
from game.engine import layout
from game.engine.canvas import Box
from game.engine.events import Bus
from game.engine.ui import Ui
from game.view.palette import GOLD, NIGHT, PAPER

_FLOOR = b"\x35\x3d\x66\xff"
_INKS = {
    "void": b"\0\0\0\0",
    "wall": b"\xa9\xb0\xcc\xff",
    "breakable": b"\x8a\x7a\x70\xff",
    "door": b"\xe9\xb4\x4c\xff",
    "generator": b"\xff\x5a\x4a\xff",
    "teleporter": b"\xb0\x83\xf0\xff",
}
_SIGHT = 25, 19  # Tiles.


@dataclass
class _Upload:
    version: object = None
    texture: Texture | None = None


class Minimap:
    def __init__(self, world: World, looks: Looks, bus: Bus) -> None:
        level = world.level
        inks = b"".join(_INKS.get(piece.family, _FLOOR) for piece in level.pieces)
        self._whole = pygame.image.frombytes(inks, (level.width, level.height), "RGBA")
        self._seen = pygame.Surface(self._whole.size, pygame.SRCALPHA)
        self._world, self._looks = world, looks
        for kind in (events.DoorOpened, events.GeneratorDestroyed, events.WallBroken):
            bus.subscribe(kind, self._clear)

    def draw(self, ui: Ui, corner: Box, seconds: float) -> float:
        """Fit the map into the top right of `corner`, and return where it ends."""
        box = Box(self._whole.get_rect()).fit(corner).move_to(topright=corner.topright)
        canvas, scale = ui.canvas, box.width / self._whole.width / TILE
        ui.panel(box.inflate(14, 14), "night", 0.75)
        upload = canvas.cached("minimap", _Upload)
        version = self, self._world.tick // 15
        if upload.texture is None or upload.version != version:
            self._look_around()
            upload.version = version
            upload.texture = Texture.from_surface(canvas.renderer, self._seen)
        upload.texture.draw(None, canvas.pixels(box))
        marks = [(each, GOLD, 5 + 2 * (seconds % 1 < 0.5)) for each in self._world.exits[:8]]
        dots = [(each, self._looks.heroes[each.kind].rgb, 5) for each in self._world.heroes]
        for group, rim in ((marks, NIGHT), (dots, PAPER)):
            for entity, color, side in group:
                dot = layout.square(box.left + entity.x * scale, box.top + entity.y * scale, side)
                canvas.fill(dot.inflate(2, 2), rim)
                canvas.fill(dot, color)
        return box.bottom + 7

    def _look_around(self) -> None:
        for hero in self._world.heroes:
            sight = pygame.Rect((0, 0), _SIGHT).move_to(center=(tile_of(hero.x), tile_of(hero.y)))
            sight = sight.clip(self._whole.get_rect())
            self._seen.blit(self._whole, sight, sight)

    def _clear(self, event: events.Event) -> None:
        self._whole.set_at((tile_of(event.x), tile_of(event.y)), tuple(_FLOOR))
