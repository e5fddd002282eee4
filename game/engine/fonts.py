"""One typeface, measured and rendered at any size."""

import math
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

import pygame

from game.engine.svg import Raster

_MIDLINE = 0.36  # The middle of the em square above the baseline, as a share of the size.
_MEASURED_AT = 64
_MOST_OPEN = 64  # Each holds a file open, and up to 256 rendered glyphs.


class Typeface:
    """Its kanji are in a file apart, which need not be there until they are to be read."""

    def __init__(self, file: Path, kanji: Path, is_kanji: Callable[[str], bool]) -> None:
        self._file, self._kanji, self._is_kanji = file, kanji, is_kanji
        self.borrowed: dict[str, Path] = {}  # Characters that come from other cuts of the face.
        self._fonts: dict[tuple[Path, int], pygame.Font] = {}
        self._widths: dict[str, float] = {}
        self._wrapped: dict[tuple[str, float], list[str]] = {}

    def width(self, text: str, size: float) -> float:
        if text not in self._widths:
            runs = self._runs(text, _MEASURED_AT)
            self._widths[text] = sum(font.size(run)[0] for font, run in runs) / _MEASURED_AT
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
        font = self._font(self._file, pixels)
        surface = _side_by_side(
            [f.render(run, True, "white") for f, run in self._runs(text, pixels)]
        )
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
        """Drop what grows with every new string."""
        self._fonts.clear()
        self._widths.clear()
        self._wrapped.clear()

    def _runs(self, text: str, pixels: int) -> list[tuple[pygame.Font, str]]:
        if text.isascii():
            return [(self._font(self._file, pixels), text)]
        return [(self._font(file, pixels), "".join(run)) for file, run in groupby(text, self._cut)]

    def _cut(self, character: str) -> Path:
        if character in self.borrowed:
            return self.borrowed[character]
        return self._kanji if self._is_kanji(character) and self._kanji.exists() else self._file

    def _font(self, file: Path, pixels: int) -> pygame.Font:
        if (file, pixels) not in self._fonts:
            if len(self._fonts) >= _MOST_OPEN:
                self._fonts.clear()
            self._fonts[file, pixels] = pygame.Font(file, pixels)
        return self._fonts[file, pixels]


def _side_by_side(surfaces: list[pygame.Surface]) -> pygame.Surface:
    if len(surfaces) == 1:
        return surfaces[0]
    size = sum(each.width for each in surfaces), max(each.height for each in surfaces)
    whole, left = pygame.Surface(size, pygame.SRCALPHA), 0
    whole.fill((255, 255, 255, 0))
    for surface in surfaces:
        whole.blit(surface, (left, 0), special_flags=pygame.BLEND_RGBA_MAX)
        left += surface.width
    return whole
