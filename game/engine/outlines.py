"""A long polygon, of which a small area needs only the stretches that pass it.

Any other stretch is swapped for its chord. Both lie in the stretch's box, so nothing changes
outside that box.
"""

import re
from collections.abc import Callable

import pygame

_STRETCH = 12  # Corners.
_NUMBER = r"-?\d++(?:\.\d++)?"
_LONG = re.compile(rf"M({_NUMBER} {_NUMBER}(?: {_NUMBER} {_NUMBER}){{40,}})Z")


def corners_of(path: str) -> list[str]:
    """Each as `x y`; there are none unless the path is one long polygon, plainly written."""
    long = _LONG.fullmatch(path)
    return re.findall(r"\S+ \S+", long[1]) if long else []


class Outline:
    def __init__(self, corners: list[str], box_of: Callable[[list[complex]], pygame.FRect]) -> None:
        points = [complex(*map(float, corner.split())) for corner in corners]
        starts = range(1, len(corners), _STRETCH)
        stretches = [corners[start : start + _STRETCH] for start in starts]
        self._first = corners[0]
        self._stretches = [" ".join(stretch) for stretch in stretches]
        self._chords = [stretch[-1] for stretch in stretches]
        self._boxes = [box_of(points[start - 1 : start + _STRETCH]) for start in starts]
        self.box = self._boxes[0].unionall(self._boxes)

    def within(self, area: pygame.FRect) -> str:
        parts = self._chords.copy()
        for index in area.collidelistall(self._boxes):
            parts[index] = self._stretches[index]
        return f"M{self._first} {' '.join(parts)}Z"
