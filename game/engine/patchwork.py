"""A large flat drawing, cut up so that the rasteriser is given only what a small area shows.

It spends as long on a shape that misses the area as on one that shows.
"""

import cmath
import math
import re
from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element, fromstring

import pygame

from game.engine import svg

_SUBPATH = re.compile("(?=M)")
_COMMAND = re.compile(r"([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_NUMBERS_A_STEP = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
_MITRE = 2  # Stroke widths by which a corner may stand out.
_BLUR = 2  # Units that smoothing may reach past an edge.
_EVERYWHERE = [-1e6 - 1e6j, 1e6 + 1e6j, -1e6 + 1e6j, 1e6 - 1e6j]


class Patchwork:
    """`body` is shapes with no groups, each after its gradients, transformed only by `matrix`."""

    def __init__(self, body: str) -> None:
        self._uncut = iter(fromstring(f"<g>{body}</g>"))
        self._paints = ""
        self._wrappers: list[tuple[str, str]] = []  # By shape: the markup round its pieces.
        self._pieces: list[tuple[int, str]] = []
        self._boxes: list[pygame.FRect] = []

    def cut(self) -> Iterator[None]:
        """Go on from where it was left. This must finish before `within` is called."""
        for element in self._uncut:
            if element.tag.endswith("Gradient"):
                self._paints += svg.markup([element])
            else:
                self._add(element)
                yield

    def within(self, area: svg.Bounds) -> str:
        found = (self._pieces[index] for index in pygame.FRect(area).collidelistall(self._boxes))
        return "".join(
            "".join(text for _, text in pieces).join(self._wrappers[shape])
            for shape, pieces in groupby(found, lambda piece: piece[0])
        )

    def _add(self, element: Element) -> None:
        data = element.attrib.pop("d", "")
        settings = "".join(f' {key}="{value}"' for key, value in element.items())
        self._wrappers.append((f'{self._paints}<{element.tag}{settings} d="', '"/>'))
        self._paints = ""
        a, b, c, d, e, f = _numbers(element.get("transform", "1 0 0 1 0 0"))
        margin = (
            _MITRE * float(element.get("stroke-width", 0)) * (abs(a + b * 1j) + abs(c + d * 1j))
        )
        for piece in filter(None, _SUBPATH.split(data)) if data else [""]:
            points = _path_hull(piece) if data else _shape_hull(element)
            xs = [a * point.real + c * point.imag + e for point in points]
            ys = [b * point.real + d * point.imag + f for point in points]
            box = pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            self._boxes.append(box.inflate(2 * (margin + _BLUR), 2 * (margin + _BLUR)))
            self._pieces.append((len(self._wrappers) - 1, piece))


def _numbers(text: str) -> list[float]:
    return list(map(float, _NUMBER.findall(text)))


def _square(middle: complex, reach: complex) -> list[complex]:
    return [middle + reach, middle - reach, middle + reach.conjugate(), middle - reach.conjugate()]


def _shape_hull(element: Element) -> list[complex]:
    """Points between which the whole shape lies."""
    names = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")
    try:
        x, y, width, height, cx, cy, r, rx, ry = (float(element.get(name, 0)) for name in names)
    except ValueError:  # A length with a unit.
        return _EVERYWHERE
    if element.tag == "rect":
        return _square(complex(x + width / 2, y + height / 2), complex(width, height) / 2)
    if element.tag in ("circle", "ellipse"):
        return _square(complex(cx, cy), complex(r or rx, r or ry))
    return _EVERYWHERE


def _path_hull(data: str) -> list[complex]:
    points: list[complex] = []
    pen = start = handle = 0j
    for letter, text in _COMMAND.findall(data):
        kind, numbers = letter.lower(), _numbers(text)
        if kind == "z":
            pen = handle = start
            continue
        count = _NUMBERS_A_STEP[kind]
        if len(numbers) % count:  # An arc's flags, written with nothing between them.
            return _EVERYWHERE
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
    return points or _EVERYWHERE


def _arc_hull(start: complex, end: complex, rx: float, ry: float, degrees: float) -> list[complex]:
    if not (rx and ry):
        return []
    half = (end - start) / 2 * cmath.rect(1, -math.radians(degrees))
    chord = math.hypot(half.real / rx, half.imag / ry)  # As a share of the diameter.
    # Radii too short to span the chord grow. A shorter chord leaves the centre off to one side.
    reach = max(rx, ry) * (chord if chord >= 1 else 1 + math.sqrt(1 - chord * chord))
    return _square((start + end) / 2, complex(reach, reach))
