"""Any SVG shape as lines and Bézier curves. Points are complex numbers."""

import re
from collections.abc import Iterable, Iterator
from itertools import cycle, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

import svgelements

from game.content.town_svg.drawing import Drawing, length
from game.content.town_svg.layers import Placed
from game.town.area import Point

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
FARTHEST = 40_000  # Town units from the page's corner.
MOST_PATH_TEXT = 60_000
_LARGEST_NUMBER = 1e7
_CURVE_STEPS = 12
_BULGE = 0.5523  # A cubic with handles this long is a quarter circle.
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")

Segment = tuple[complex, ...]  # Any handles, then the end.


class Run(NamedTuple):
    """One stroke of the pen. Its first segment is only where it starts."""

    segments: list[Segment]
    closed: bool


def outline(drawing: Drawing, placed: Placed) -> list[Run]:
    """In the shape's own units, having made sure that it lies within reach."""
    element = placed.element
    if len(element.get("d", "") + element.get("points", "")) > MOST_PATH_TEXT:
        cause = f"too detailed; one path is at most {MOST_PATH_TEXT:,} characters"
        raise drawing.refusal(element, cause)
    try:
        runs = [run for run in _runs(element, drawing) if len(run.segments) > 1]
        own = corners(runs)
        near = all(abs(point) < _LARGEST_NUMBER for point in own) and all(
            abs(point) < FARTHEST for point in moved(own, placed.matrix)
        )
    except (ValueError, TypeError, IndexError, AttributeError, ArithmeticError) as error:
        raise drawing.refusal(element, f"this {element.tag}'s numbers cannot be read") from error
    if not near:
        raise drawing.refusal(element, f"it lies over {FARTHEST:,} pixels from the page's corner")
    return runs


def corners(runs: Iterable[Run]) -> list[complex]:
    """Ends and handles, between which the whole shape lies."""
    return [point for run in runs for segment in run.segments for point in segment]


def moved(points: Iterable[complex], matrix: svgelements.Matrix) -> list[complex]:
    across, down = complex(matrix.a, matrix.b), complex(matrix.c, matrix.d)
    origin = complex(matrix.e, matrix.f)
    return [origin + point.real * across + point.imag * down for point in points]


def extent(points: list[complex]) -> tuple[complex, complex]:
    """The top left corner, and the size."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs) - min(xs), max(ys) - min(ys))


def flattened(run: Run, matrix: svgelements.Matrix) -> list[Point]:
    points: list[complex] = []
    for segment in run.segments:
        if len(segment) == 1:
            points += segment
            continue
        # The library's own curves try to import numpy for every point, which is slow to fail.
        start, first, second, end = points[-1], *segment
        for step in range(1, _CURVE_STEPS + 1):
            t, rest = step / _CURVE_STEPS, 1 - step / _CURVE_STEPS
            points.append(rest**3 * start + 3 * rest * t * (rest * first + t * second) + t**3 * end)
    return [(point.real, point.imag) for point in moved(points, matrix)]


def dashed(run: Run, pattern: list[float], offset: float) -> Iterator[Run]:
    """`pattern` is the lengths of dashes and gaps in turn, and `offset` is less than their sum."""
    points = [complex(*point) for point in flattened(run, svgelements.Matrix())]
    lengths, inked, left = cycle(pattern), False, -offset
    while left <= 0:
        inked, left = not inked, left + next(lengths)
    dash: list[Segment] = [(points[0],)]
    for start, end in pairwise(points + points[:1] * run.closed):
        while (rest := abs(end - start)) > left:
            start += (end - start) * left / rest
            if inked:
                yield Run([*dash, (start,)], False)
            dash, inked, left = [(start,)], not inked, next(lengths)
        left -= rest
        dash.append((end,))
    if inked:
        yield Run(dash, False)


def _runs(element: Element, drawing: Drawing) -> Iterable[Run]:
    def pair(across: str, down: str) -> complex:
        x, y = element.get(across, "0"), element.get(down, "0")
        return complex(length(x, drawing.view.width), length(y, drawing.view.height))

    match element.tag:
        case "path":
            return _path(element.get("d", ""))
        case "line":
            return [Run([(pair("x1", "y1"),), (pair("x2", "y2"),)], False)]
        case "polyline" | "polygon":
            numbers = [float(number) for number in _NUMBER.findall(element.get("points", ""))]
            points = map(complex, numbers[::2], numbers[1::2])
            return [Run([(point,) for point in points], element.tag == "polygon")]
        case "circle" | "ellipse":
            radii = pair("r", "r") if element.tag == "circle" else pair("rx", "ry")
            return [_rounded(pair("cx", "cy") - radii, 2 * radii, radii)]
        case _:
            radii = pair("rx", "ry")
            radii = complex(radii.real or radii.imag, radii.imag or radii.real)
            return [_rounded(pair("x", "y"), pair("width", "height"), radii)]


def _rounded(corner: complex, size: complex, radii: complex) -> Run:
    """A rectangle, whose corners may be rounded until it is an ellipse."""
    rx, ry = min(radii.real, size.real / 2), min(radii.imag, size.imag / 2) * 1j
    tips = corner, corner + size.real, corner + size, corner + size.imag * 1j
    if not radii:
        return Run([(tip,) for tip in tips], True)
    segments: list[Segment] = []
    for tip, (back, on) in zip(tips, ((ry, rx), (-rx, ry), (-ry, -rx), (rx, -ry)), strict=True):
        handles = tip + back * (1 - _BULGE), tip + on * (1 - _BULGE)
        segments += [(tip + back,), (*handles, tip + on)]
    return Run(segments, True)


def _path(data: str) -> Iterator[Run]:
    segments: list[Segment] = []
    for piece in svgelements.Path(data):
        if isinstance(piece, svgelements.Move | svgelements.Close):
            yield Run(segments, isinstance(piece, svgelements.Close))
            segments = [(complex(piece.end),)]
        elif not segments:
            raise ValueError("a path begins with M")
        elif isinstance(piece, svgelements.QuadraticBezier):
            start, handle, end = map(complex, piece)
            segments.append(((start + 2 * handle) / 3, (end + 2 * handle) / 3, end))
        elif isinstance(piece, svgelements.Arc) and piece.sweep:
            curves = piece.as_cubic_curves(1 + int(abs(piece.sweep) / 1.6))
            segments += [tuple(map(complex, curve))[1:] for curve in curves]
        elif isinstance(piece, svgelements.CubicBezier):
            segments.append(tuple(map(complex, piece))[1:])
        else:
            segments.append((complex(piece.end),))
    yield Run(segments, False)
