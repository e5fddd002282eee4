"""Where an SVG shape may paint, worked out without drawing it."""

import cmath
import math
import re
from functools import reduce
from xml.etree.ElementTree import Element

from game.engine.poses import IDENTITY, Matrix, multiply

EVERYWHERE = [-1e6 - 1e6j, 1e6 + 1e6j, -1e6 + 1e6j, 1e6 - 1e6j]

_COMMAND = re.compile(r"([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_NUMBERS_A_STEP = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
_TRANSFORM = re.compile(r"(\w+)\s*\(([^)]*)\)")


def transformed(outer: Matrix, transform: str) -> Matrix:
    """The matrix within an element that has this `transform` attribute."""
    steps = (_step(name, _numbers(text)) for name, text in _TRANSFORM.findall(transform))
    return reduce(multiply, steps, outer)


def _step(name: str, numbers: list[float]) -> Matrix:
    match name, numbers:
        case "matrix", [a, b, c, d, e, f]:
            return a, b, c, d, e, f
        case "translate", [x, *rest]:
            return 1, 0, 0, 1, x, sum(rest)
        case "scale", [x, *_]:
            return x, 0, 0, numbers[-1], 0, 0
        case "rotate", [degrees, *centre]:
            turn, pivot = cmath.rect(1, math.radians(degrees)), complex(*centre)
            shift = pivot - pivot * turn
            return turn.real, turn.imag, -turn.imag, turn.real, shift.real, shift.imag
        case "skewX", [degrees]:
            return 1, 0, math.tan(math.radians(degrees)), 1, 0, 0
        case "skewY", [degrees]:
            return 1, math.tan(math.radians(degrees)), 0, 1, 0, 0
    return IDENTITY


def _numbers(text: str) -> list[float]:
    return list(map(float, _NUMBER.findall(text)))


def _square(middle: complex, reach: complex) -> list[complex]:
    return [middle + reach, middle - reach, middle + reach.conjugate(), middle - reach.conjugate()]


def shape_hull(element: Element) -> list[complex]:
    """Points between which the whole shape lies."""
    names = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")
    try:
        x, y, width, height, cx, cy, r, rx, ry = (float(element.get(name, 0)) for name in names)
    except ValueError:  # A length with a unit.
        return EVERYWHERE
    if element.tag == "rect":
        return _square(complex(x + width / 2, y + height / 2), complex(width, height) / 2)
    if element.tag in ("circle", "ellipse"):
        return _square(complex(cx, cy), complex(r or rx, r or ry))
    return EVERYWHERE


def path_hull(data: str) -> list[complex]:
    points: list[complex] = []
    pen = start = handle = 0j
    for letter, text in _COMMAND.findall(data):
        kind, numbers = letter.lower(), _numbers(text)
        if kind == "z":
            pen = handle = start
            continue
        count = _NUMBERS_A_STEP[kind]
        if len(numbers) % count:  # An arc's flags, written with nothing between them.
            return EVERYWHERE
        for at in range(0, len(numbers), count):
            origin, step = pen if letter == kind else 0j, numbers[at : at + count]
            if kind == "h":
                ends = [complex(origin.real + step[0], pen.imag)]
            elif kind == "v":
                ends = [complex(pen.real, origin.imag + step[0])]
            elif kind == "a":
                ends = [origin + complex(*step[5:])]
                points += _arc_hull(pen, ends[0], abs(step[0]), abs(step[1]), step[2])
            else:
                ends = [origin + complex(*step[n : n + 2]) for n in range(0, count, 2)]
            if kind in "st":  # Their first handle mirrors the last one, or lies on the pen.
                ends.insert(0, 2 * pen - handle)
            points += ends
            pen, handle = ends[-1], ends[-min(2, len(ends))]
            if kind == "m" and not at:
                start = pen
    return points or EVERYWHERE


def _arc_hull(start: complex, end: complex, rx: float, ry: float, degrees: float) -> list[complex]:
    if not (rx and ry):
        return []
    half = (end - start) / 2 * cmath.rect(1, -math.radians(degrees))
    chord = math.hypot(half.real / rx, half.imag / ry)  # As a share of the diameter.
    # Radii too short to span the chord grow. A shorter chord leaves the centre off to one side.
    reach = max(rx, ry) * (chord if chord >= 1 else 1 + math.sqrt(1 - chord * chord))
    return _square((start + end) / 2, complex(reach, reach))
