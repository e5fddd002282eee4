"""Everything that lives on the GPU: made at once, soon, or ahead of need, and dropped together."""

import math
import time
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

from pygame._sdl2.video import Renderer

from game.engine.art import Art, greyed
from game.engine.atlas import GAP, Atlas, Sprite
from game.engine.chores import Chores, Steps
from game.engine.fonts import Typeface
from game.engine.patchwork import SMALL_PATCH, Patchwork
from game.engine.svg import Raster, covered
from game.engine.tapes import Tapes

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

ROUGH = 3  # A picture that is wanted before its chore is done stands in at this much less detail.
_HUGE = 400_000  # Pixels. Made in one piece, it would grow a browser's memory for good.
_ONE_STEP = 100_000  # Pixels. Cutting up a smaller picture would take longer than making it.
_PIXELS_A_LETTER = 8  # Of markup, which takes as long to read as they do to fill.
_LARGE_PATCH = 384, 384


class Sprites:
    """Pictures are rasterised for the exact device pixels that they cover, once."""

    def __init__(self, renderer: Renderer, art: Art, typeface: Typeface) -> None:
        self.renderer, self.art, self.typeface = renderer, art, typeface
        self.density = 1.0  # Device pixels per canvas unit.
        self.patience = math.inf  # Seconds that this frame may still spend on new text and icons.
        self.atlas = Atlas(renderer)
        self.chores = Chores()
        self.tapes = Tapes()
        self._cache: dict[Hashable, Any] = {}

    def forget(self) -> None:
        """Drop every texture. Whatever is still wanted is made again when next drawn."""
        self._cache.clear()
        self.art.forget()
        self.typeface.forget()
        self.chores.drop()
        self.atlas, self.tapes = Atlas(self.renderer), Tapes()

    def cached(self, key: Hashable, make: Callable[[], T]) -> T:
        """Keep something made of textures. Views hold none themselves, as all may be lost."""
        if key not in self._cache:
            self._cache[key] = make()
        kept: T = self._cache[key]
        return kept

    def latest(self, slot: str, key: object, make: Callable[[], T]) -> T:
        """As `cached`, but a slot holds one thing, which goes with its chores for the next."""
        kept: tuple[object, T] | None = self._cache.get(slot)
        if kept is None or kept[0] != key:
            self.chores.cancel_all_of(slot)
            kept = self._cache[slot] = key, make()
        return kept[1]

    def soon(self, make: Callable[[*Ts], Raster], *details: *Ts) -> Sprite | None:
        """What `make` makes of the details, or None if that must wait for a later frame."""
        sprite: Sprite | None = self._cache.get(key := (make.__name__, details))
        if sprite is None and self.patience > 0:
            began = time.perf_counter()
            sprite = self._cache[key] = self.atlas.add(make(*details))
            self.patience -= time.perf_counter() - began
        elif sprite is None:
            self.tapes.spoil()
        return sprite

    def sprite(self, name: str, scale: float, grey: bool = False) -> Sprite:
        key = name, scale, grey
        sprite: Sprite | None = self._cache.get(key)
        if sprite is None:
            self.chores.cancel(key)
            sprite = self._cache[key] = self._make_at_once(*key)
        return sprite

    def prepare(self, name: str, scale: float, distance: float) -> None:
        """Have a `sprite` made as a chore. `distance` is how far it is from being needed."""
        if (key := (name, scale, False)) not in self._cache:
            self.chores.add(key, self.patch_up(*key), distance)

    def prepare_rough(self, name: str, scale: float) -> None:
        """Have the copy that stands in for a late `sprite` made before all else."""
        if (name, scale, False) in self.chores:
            self.prepare(name, scale / ROUGH, -1)

    def release(self, name: str, scale: float) -> None:
        """Free a large `sprite` that will not be wanted for a while."""
        sprite = self._cache.get(key := (name, scale, False))
        self.chores.cancel(key)
        if sprite and self.atlas.release(sprite):
            del self._cache[key]

    def awaits(self, art: Hashable) -> bool:
        """Whether a chore is making art, which this frame should therefore not make at once."""
        return art in self.chores and art not in self._cache and self.patience < math.inf

    def patch_up(
        self, name: str, scale: float, grey: bool, patch_size: tuple[int, int] = SMALL_PATCH
    ) -> Steps:
        """As `sprite`, in steps."""
        if (key := (name, scale, grey)) not in self._cache:
            bounds, body, _ = self.art.drawing(name)
            yield None
            area = covered(bounds, scale * self.density)
            if area.width * area.height + _PIXELS_A_LETTER * len(body) < _ONE_STEP:
                self._cache[key] = self._make_at_once(*key)
                yield None
                return
            sprite = self.atlas.reserve(area)
            area.inflate_ip(2 * GAP, 2 * GAP)
            yield from Patchwork(body).paint(sprite, area, scale * self.density, grey, patch_size)
            self._cache[key] = sprite

    def _make_at_once(self, name: str, scale: float, grey: bool) -> Sprite:
        bounds, _, figure = self.art.drawing(name)
        if figure or math.prod(covered(bounds, scale * self.density).size) < _HUGE:
            raster = self.art.raster(name, scale * self.density)
            return self.atlas.add(greyed(raster) if grey else raster)
        list(self.patch_up(name, scale, grey, _LARGE_PATCH))
        return self.sprite(name, scale, grey)
