"""A picture too large to keep whole, held as the squares of it that are near the view."""

import math
from collections.abc import Callable
from itertools import product

import pygame

from game.engine.atlas import Sprite, new_page
from game.engine.chores import Steps
from game.engine.sprites import Sprites

SLOT = "ground"  # For `Sprites.latest`: a screen shows one mosaic at a time.
_PAGE = 3  # Squares along a texture's side. Those that share one are drawn in one batch.
_AHEAD, _KEPT = 192, 256  # Pixels beyond the view.
_STRIDE = 64  # It looks again when the view has moved this far.
# As distances of chores. Late ground is noticed less than a late prop or person.
_IN_VIEW, _BEYOND = 80, 250

Square = tuple[int, int]


class Mosaic:
    """`paint` fills a sprite with the part of the picture at the sprite's own `left` and `top`."""

    def __init__(
        self, whole: pygame.Rect, side: int, paint: Callable[[Sprite], Steps], target: bool = False
    ) -> None:
        self.whole = whole
        self.near: list[Sprite] = []  # Those made that may be in view, by texture.
        self._side, self._paint, self._target = side, paint, target
        self._slots: dict[Square, Sprite] = {}  # Of the squares that are made, or on their way.
        self._spare: list[Sprite] = []
        self._made: set[Square] = set()
        self._missing: dict[Square, pygame.Rect] = {}  # Those that may be in view, and are not.
        self._looked_from: list[int] = []

    def follow(self, sprites: Sprites, view: pygame.Rect) -> list[Square]:
        """Have the squares round the view made as chores. Returns those in it that are late."""
        here = [edge // _STRIDE for edge in (*view.topleft, *view.bottomright)]
        if here != self._looked_from:
            self._looked_from = here
            self._look_ahead(sprites, view)
        return [square for square, _ in view.collidedictall(self._missing, values=True)]

    def make_now(self, sprites: Sprites, square: Square) -> None:
        sprites.chores.cancel((SLOT, square))
        list(self._make(square))

    def _look_ahead(self, sprites: Sprites, view: pygame.Rect) -> None:
        for square in self._slots.keys() - self._squares(view, _KEPT):
            sprites.chores.cancel((SLOT, square))
            self._spare.append(self._slots.pop(square))
            self._made.discard(square)
        shown = self._squares(view, _STRIDE)
        for square in self._squares(view, _AHEAD):
            if square not in self._made:
                if square not in self._slots:
                    self._slots[square] = self._take_slot(sprites, self._area(square))
                distance = _IN_VIEW if square in shown else _BEYOND
                sprites.chores.add((SLOT, square), self._make(square), distance)
        made = [self._slots[square] for square in shown if square in self._made]
        self.near = sorted(made, key=lambda sprite: id(sprite.texture))
        self._missing = {each: self._area(each) for each in shown if each not in self._made}

    def _make(self, square: Square) -> Steps:
        yield from self._paint(self._slots[square])
        self._made.add(square)
        if self._missing.pop(square, None):
            self.near.append(self._slots[square])

    def _take_slot(self, sprites: Sprites, area: pygame.Rect) -> Sprite:
        if not self._spare:
            side = _PAGE * self._side
            page = new_page(sprites.renderer, (side, side), self._target)
            corners = product(range(0, side, self._side), repeat=2)
            self._spare = [Sprite(page, pygame.Rect(corner, (0, 0)), 0, 0) for corner in corners]
        texture, source, _, _ = self._spare.pop()
        return Sprite(texture, pygame.Rect(source.topleft, area.size), area.left, area.top)

    def _area(self, square: Square) -> pygame.Rect:
        side = self._side
        return self.whole.clip(square[0] * side, square[1] * side, side, side)

    def _squares(self, view: pygame.Rect, margin: int) -> list[Square]:
        area, side = self.whole.clip(view.inflate(2 * margin, 2 * margin)), self._side
        columns = range(area.left // side, math.ceil(area.right / side))
        rows = range(area.top // side, math.ceil(area.bottom / side))
        return [(column, row) for row in rows for column in columns] if area else []
