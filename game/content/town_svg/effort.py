"""Estimates the rasteriser's work on a shape, so that no drawing can keep it busy for long."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import svgelements

from game.content.town_svg.outlines import Run, corners, extent, moved

_TILE = 600  # About what is rasterised at once, in town units.
# As much work as one coat:
_EDGE_LENGTH = 6000
_MARKS = 200
_PAIRS = 2000  # Of edges that are side by side, which it keeps in order by bubble sort.
_PAIRS_OF_DASHES = 50_000


class Effort(NamedTuple):
    marks: float  # Points and dashes.
    coats: float  # One is the work of covering a tile.


def effort_of(
    runs: list[Run], matrix: svgelements.Matrix, width: float, dashes: list[float]
) -> Effort:
    """The stroke's `width` is in town units, and its `dashes` in the shape's own."""
    sides = _sides(moved(corners([run]), matrix) for run in runs)
    cuts = 0.0
    if dashes:
        way = sum(abs(end - start) for start, end in _sides(corners([run]) for run in runs))
        cuts = (way / sum(dashes) + len(runs)) * len(dashes)
    marks = len(sides) + cuts
    _, size = extent([start for start, _ in sides])
    covered = min(size.real + width, _TILE) * min(size.imag + width, _TILE) / _TILE**2
    edge = sum(min(abs(end - start), _TILE) for start, end in sides) + marks * width
    sorting = _pairs_abreast(sides, width) / _PAIRS + min(cuts, 1e9) ** 2 / 2 / _PAIRS_OF_DASHES
    return Effort(marks, covered + edge / _EDGE_LENGTH + marks / _MARKS + sorting)


def _sides(paths: Iterable[list[complex]]) -> list[tuple[complex, complex]]:
    return [side for path in paths for side in pairwise([*path, path[0]])]


def _pairs_abreast(sides: list[tuple[complex, complex]], width: float) -> int:
    tops = sorted(min(start.imag, end.imag) for start, end in sides)
    bottoms = sorted(max(start.imag, end.imag) + width for start, end in sides)
    return sum(begun - bisect_left(bottoms, top) for begun, top in enumerate(tops))
