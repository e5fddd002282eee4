"""Draws thousands of monsters, with one texture copy each. The site compiles this with mypyc."""

from collections.abc import Callable
from typing import Final

from game.dungeon.actors import Monster

WALK_FRAMES: Final = 6
FLASH: Final = 6  # A strip holds the walk, then these two; then all again, facing left.
FAINT: Final = 7
FLASH_TICKS: Final = 5
FACING_LEFT: Final = 8
_BAND_BITS: Final = 3  # Monsters are drawn back to front in bands of 8 pixels.


class Frame:
    """A baked picture. What goes to `copy` is kept as objects, so that no call boxes it anew."""

    def __init__(
        self, copy: Callable[..., object], source: object, box: tuple[int, int, int, int]
    ) -> None:
        self.copy = copy
        self.source = source
        self.box = box  # Round its anchor, as rasterised.
        self.left = 0.0
        self.top = 0.0
        self.width: object = 0.0
        self.height: object = 0.0


class Strip:
    def __init__(self, frames: list[Frame], ticks_a_frame: int) -> None:
        self.frames = frames
        self.ticks_a_frame = ticks_a_frame
        self.grow = 0.0

    def resize(self, grow: float) -> None:
        if grow != self.grow:
            self.grow = grow
            for frame in self.frames:
                left, top, width, height = frame.box
                frame.left, frame.top = left * grow + 0.5, top * grow + 0.5
                frame.width, frame.height = float(round(width * grow)), float(round(height * grow))


class Horde:
    def __init__(self, level_height: int) -> None:
        self.apart: list[Monster] = []  # In view, and left for the caller to draw or decorate.
        self._bands: list[list[Monster]] = [[] for _ in range((level_height >> _BAND_BITS) + 1)]
        self._first = 0
        self._last = -1

    def gather(
        self,
        monsters: list[Monster],
        view: tuple[float, float, float, float],
        costumed: set[int],
    ) -> None:
        """Sort the monsters in view by depth."""
        left, top, right, bottom = view
        bands = self._bands
        any_costumes = len(costumed) > 0
        self.apart = []
        self._first = max(0, int(top) >> _BAND_BITS)
        self._last = min(len(bands) - 1, int(bottom) >> _BAND_BITS)
        for monster in monsters:
            y = monster.y
            if top < y < bottom and left < monster.x < right and monster.alive:
                if monster.shielded or (any_costumes and monster.id in costumed):
                    self.apart.append(monster)
                else:
                    bands[int(y) >> _BAND_BITS].append(monster)

    def draw(
        self,
        strips: dict[str, Strip],
        left: float,
        top: float,
        pixels: float,
        tick: int,
        blend: float,
    ) -> None:
        """Draw what was gathered. `strips` has, or makes, one for every kind."""
        behind = 1.0 - blend
        for index in range(self._first, self._last + 1):
            band = self._bands[index]
            for monster in band:
                strip = strips[monster.kind]
                dx = monster.x - monster.previous_x
                dy = monster.y - monster.previous_y
                if tick - monster.last_flash < FLASH_TICKS:
                    shown = FLASH
                elif monster.hidden(tick):
                    shown = FAINT
                else:
                    # One that is stuck or asleep treads slowly on the spot.
                    beat = tick if dx != 0.0 or dy != 0.0 else tick >> 1
                    shown = (beat // strip.ticks_a_frame + monster.id) % WALK_FRAMES
                frame = strip.frames[shown + FACING_LEFT if monster.facing > 4 else shown]
                # Whole pixels keep the picture sharp.
                x = int((monster.x - dx * behind - left) * pixels + frame.left)
                y = int((monster.y - dy * behind - top) * pixels + frame.top)
                copy = frame.copy
                copy(frame.source, (float(x), float(y), frame.width, frame.height))
            band.clear()
