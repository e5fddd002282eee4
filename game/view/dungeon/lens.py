"""One frame's way from the dungeon's pixels to the screen."""

import pygame

from game.dungeon.entities import Entity
from game.dungeon.geometry import TILE
from game.engine.camera import Camera
from game.engine.canvas import WHITE, Canvas, Color
from game.engine.cutout import draw_figure
from game.view.palette import NIGHT

ART_TILE = 64  # A tile's side in the art's units.


class Lens:
    """Art is rasterised for one size of tile; zooming out only shrinks the copies."""

    def __init__(
        self, canvas: Canvas, camera: Camera, tile_pixels: int, blend: float, seconds: float
    ) -> None:
        self.canvas, self.camera = canvas, camera
        self.tile_pixels = tile_pixels
        self.blend = blend  # From the previous tick to the latest.
        self.seconds = seconds  # Runs on while the dungeon's time is slowed or stopped.
        self.tile = camera.zoom * TILE  # In canvas units.
        self.pixels = camera.zoom * canvas.density  # Device pixels per dungeon pixel.
        self.scale = tile_pixels / ART_TILE / canvas.density
        self.grow = self.pixels * TILE / tile_pixels
        self.left, self.top = camera.left - 2 * TILE, camera.top - 2 * TILE
        self.right = camera.left + camera.width + 2 * TILE
        self.bottom = camera.top + camera.height + 2 * TILE

    def sees(self, x: float, y: float) -> bool:
        return self.left < x < self.right and self.top < y < self.bottom

    def point(self, x: float, y: float) -> tuple[float, float]:
        """A place in the dungeon, in canvas units."""
        return self.camera.to_screen(x, y)

    def place(self, entity: Entity) -> tuple[float, float]:
        """Where in the dungeon a moving thing is at this instant."""
        behind = 1 - self.blend
        return (
            entity.x - (entity.x - entity.previous_x) * behind,
            entity.y - (entity.y - entity.previous_y) * behind,
        )

    def picture(
        self,
        name: str,
        x: float,
        y: float,
        size: float = 1.0,
        turn: float = 0.0,
        color: Color = WHITE,
        alpha: float = 1.0,
    ) -> None:
        """Draw art at a place in the dungeon. At size 1, 64 of its units cover a tile."""
        x, y = self.camera.to_screen(x, y)
        sprite = self.canvas.sprite(name, self.scale)
        self.canvas.stamp(sprite, x, y, self.grow * size, turn, False, color, alpha)

    def figure(
        self,
        name: str,
        x: float,
        y: float,
        pose: str,
        seconds: float,
        size: float = 1.0,
        flip: bool = False,
        color: Color = WHITE,
        alpha: float = 1.0,
    ) -> None:
        x, y = self.camera.to_screen(x, y)
        grow = self.grow * size
        draw_figure(
            self.canvas, name, x, y, self.scale, pose, seconds,
            grow=grow, flip=flip, color=color, alpha=alpha,
        )  # fmt: skip

    def glow(self, x: float, y: float, tiles: float, color: Color, strength: float) -> None:
        """Add a pool of light, `tiles` across."""
        page = self.canvas.sprite("keep/fx-glow", self.scale).texture
        page.blend_mode = pygame.BLENDMODE_ADD
        self.picture("keep/fx-glow", x, y, tiles, 0, color, strength)
        page.blend_mode = pygame.BLENDMODE_BLEND

    def text(
        self, text: str, x: float, y: float, color: Color, size: float = 18, alpha: float = 1.0
    ) -> None:
        """Lettering keeps its size however far the camera is."""
        self.canvas.text(text, *self.point(x, y), size, color, outline=NIGHT, alpha=alpha)
