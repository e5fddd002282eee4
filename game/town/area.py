"""A region bounded by straight edges: what lies inside, and how to slide along it."""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise

Point = tuple[float, float]
Ring = Sequence[Point]
Shape = Sequence[Ring]
Edge = tuple[float, float, float, float, int]  # Two ends, and which shape it bounds.

_BAND = 32.0
_NUDGE = 0.25


class Area:
    """The union of some shapes. Edges are filed by height, so a query meets only a few.

    A ring within a ring is a hole. In the shapes numbered in `nonzero` it must also run the other
    way, as in SVG's fill rule of that name.
    """

    def __init__(self, shapes: Sequence[Shape], nonzero: Collection[int] = ()) -> None:
        self._nonzero = nonzero
        self.edges: list[Edge] = [
            (*ring[index - 1], *ring[index], number)
            for number, shape in enumerate(shapes)
            for ring in shape
            for index in range(len(ring))
        ]
        xs, ys = [edge[0] for edge in self.edges], [edge[1] for edge in self.edges]
        self.left, self.right = min(xs, default=0.0), max(xs, default=0.0)
        self.top, self.bottom = min(ys, default=0.0), max(ys, default=0.0)
        self._band = max(_BAND, (self.bottom - self.top) / 256)
        self._bands: dict[int, list[Edge]] = {}
        for edge in self.edges:
            low, high = sorted((edge[1], edge[3]))
            for band in range(int(low // self._band), int(high // self._band) + 1):
                self._bands.setdefault(band, []).append(edge)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def busiest(self) -> int:
        """The most edges that one query along a line can meet."""
        return max(map(len, self._bands.values()), default=0)

    def spans(self, y: float) -> list[tuple[float, float]]:
        """The stretches of a horizontal line that are inside, from left to right."""
        crossings = sorted(
            (x1 + (y - y1) * (x2 - x1) / (y2 - y1), shape, 1 if y2 > y1 else -1)
            for x1, y1, x2, y2, shape in self._bands.get(int(y // self._band), ())
            if (y1 > y) != (y2 > y)
        )
        spans = []
        within: dict[int, int] = {}  # How often each shape winds round this stretch.
        start = 0.0
        for x, shape, turn in crossings:
            start = start if within else x
            winding = within.pop(shape, 0) + turn
            if winding if shape in self._nonzero else winding % 2:
                within[shape] = winding
            if not within:
                spans.append((start, x))
        return spans

    def contains(self, x: float, y: float) -> bool:
        if not (self.left <= x <= self.right and self.top <= y <= self.bottom):
            return False
        return any(start <= x < end for start, end in self.spans(y))

    def size(self) -> float:
        """Between two corners the width changes evenly, so each strip's middle gives its mean."""
        step = (self.bottom - self.top) / 512  # Where edges cross there is no corner to cut at.
        cuts = sorted({edge[1] for edge in self.edges} | {self.top + step * n for n in range(512)})
        return math.fsum(
            (end - start) * (low - high)
            for high, low in pairwise(cuts)
            for start, end in self.spans((high + low) / 2)
        )

    def nearest(self, x: float, y: float, reach: float = math.inf) -> Point | None:
        """The closest point inside, if there is one within reach."""
        if self.contains(x, y):
            return x, y
        edges = self.edges
        if reach < math.inf:
            bands = range(int((y - reach) // self._band), int((y + reach) // self._band) + 1)
            edges = [edge for band in bands for edge in self._bands.get(band, ())]
        feet = sorted(_foot(edge, x, y) for edge in edges)
        for distance, foot_x, foot_y in feet[:8]:
            if distance > reach:
                break
            for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)):
                if self.contains(foot_x + dx * _NUDGE, foot_y + dy * _NUDGE):
                    return foot_x + dx * _NUDGE, foot_y + dy * _NUDGE
        return None

    def slide(self, x: float, y: float, dx: float, dy: float) -> Point:
        """Take a step; against an edge, take the part of it that runs along the edge."""
        return self.nearest(x + dx, y + dy, math.hypot(dx, dy) + 1) or self.nearest(x, y) or (x, y)

    def sees(self, start: Point, end: Point) -> bool:
        """Whether a straight walk between two points crosses no edge."""
        (ax, ay), (bx, by) = start, end
        for band in range(int(min(ay, by) // self._band), int(max(ay, by) // self._band) + 1):
            for x1, y1, x2, y2, _ in self._bands.get(band, ()):
                if ((bx - ax) * (y1 - ay) > (by - ay) * (x1 - ax)) != (
                    (bx - ax) * (y2 - ay) > (by - ay) * (x2 - ax)
                ) and ((x2 - x1) * (ay - y1) > (y2 - y1) * (ax - x1)) != (
                    (x2 - x1) * (by - y1) > (y2 - y1) * (bx - x1)
                ):
                    return False
        return True


def _foot(edge: Edge, x: float, y: float) -> tuple[float, float, float]:
    """The distance to an edge, and its closest point."""
    x1, y1, x2, y2, _ = edge
    dx, dy = x2 - x1, y2 - y1
    along = ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy or 1.0)
    along = max(0.0, min(1.0, along))
    foot_x, foot_y = x1 + along * dx, y1 + along * dy
    return math.hypot(foot_x - x, foot_y - y), foot_x, foot_y
