"""Counts flashes in pictures, by WCAG 2.3.1's rule for a general flash.

A flash is a pair of opposite changes in luminance by a tenth or more, the darker below 0.8, over a
quarter of ten degrees of sight. The rule reckons those as a third of a screen each way.
"""

from collections import Counter
from itertools import product

import pygame

_ACROSS, _DOWN = 36, 24  # Cells.
_RATE = 30
_LINEAR = [((level / 255 + 0.055) / 1.055) ** 2.4 for level in range(256)]


def most_flashes(pictures):
    """The most flashes in any one second, given 30 pictures a second."""
    cells = zip(*map(_luminances, pictures), strict=True)
    counts = [_most_in_a_second(_changes(levels)) for levels in cells]
    wide, tall = _ACROSS // 3, _DOWN // 3
    worst = 0
    for left, top in product(range(_ACROSS - wide + 1), range(_DOWN - tall + 1)):
        rows = (counts[(top + y) * _ACROSS + left :][:wide] for y in range(tall))
        field = sorted((count for row in rows for count in row), reverse=True)
        worst = max(worst, field[len(field) // 4])
    return worst


def _luminances(picture):
    small = pygame.transform.smoothscale(picture.convert(32), (_ACROSS, _DOWN))
    rgb = pygame.image.tobytes(small, "RGB")
    return [
        0.2126 * _LINEAR[red] + 0.7152 * _LINEAR[green] + 0.0722 * _LINEAR[blue]
        for red, green, blue in zip(rgb[::3], rgb[1::3], rgb[2::3], strict=True)
    ]


def _changes(levels):
    """The frames at which the luminance has turned and gone far enough the other way."""
    low = high = levels[0]
    rising = None
    for frame, level in enumerate(levels):
        if rising is not True and level - low >= 0.1 and low < 0.8:
            rising, high = True, level
            yield frame
        elif rising is not False and high - level >= 0.1 and level < 0.8:
            rising, low = False, level
            yield frame
        low, high = min(low, level), max(high, level)


def _most_in_a_second(changes):
    seconds = Counter(start for frame in changes for start in range(frame - _RATE + 1, frame + 1))
    return max(seconds.values(), default=0) // 2
