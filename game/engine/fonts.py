"""One typeface, measured and rendered at any size."""

import math
from pathlib import Path

import pygame

from game.engine.svg import Raster

_MIDLINE = 0.36  # The middle of the em square above the baseline, as a share of the size.
_MEASURED_AT = 64


class Typeface:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._fonts: dict[int, pygame.Font] = {}
        self._widths: dict[str, float] = {}
        self._wrapped: dict[tuple[str, float], list[str]] = {}

    def width(self, text: str, size: float) -> float:
        if text not in self._widths:
            self._widths[text] = self._font(_MEASURED_AT).size(text)[0] / _MEASURED_AT
        return self._widths[text] * size

    def wrap(self, text: str, size: float, width: float) -> list[str]:
        """Break at spaces into lines no wider than `width`."""
        key = text, width / size
        if key not in self._wrapped:
            lines: list[str] = []
            for paragraph in text.split("\n"):
                first, *rest = paragraph.split(" ")
                lines.append(first)
                for word in rest:
                    if self.width(f"{lines[-1]} {word}", size) <= width:
                        lines[-1] += f" {word}"
                    else:
                        lines.append(word)
            self._wrapped[key] = lines
        return self._wrapped[key]

    def raster(self, text: str, pixels: int, anchor: float, spread: int) -> Raster:
        """White text held `anchor` of the way along, and thickened by `spread` for an outline."""
        font = self._font(pixels)
        surface = font.render(text, True, "white")
        left, top = -round(surface.width * anchor), round(pixels * _MIDLINE) - font.get_ascent()
        if spread:
            thick = pygame.Surface(
                surface.get_rect().inflate(2 * spread, 2 * spread).size, pygame.SRCALPHA
            )
            thick.fill((255, 255, 255, 0))
            for step in range(12):
                x, y = math.cos(step * math.tau / 12), math.sin(step * math.tau / 12)
                place = round(spread * (1 + x)), round(spread * (1 + y))
                thick.blit(surface, place, special_flags=pygame.BLEND_RGBA_MAX)
            surface = thick
        return Raster(surface, left - spread, top - spread).trimmed()

    def forget(self) -> None:
        """Drop the measurements, which grow with every new string."""
        self._widths.clear()
        self._wrapped.clear()

    def _font(self, pixels: int) -> pygame.Font:
        if pixels not in self._fonts:
            self._fonts[pixels] = pygame.Font(self._file, pixels)
        return self._fonts[pixels]
