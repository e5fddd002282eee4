"""A large drawing, cut up so that it can be rasterised a small patch at a time.

The rasteriser spends as long on a shape that misses its area as on one that shows, so each patch
is given only the shapes that reach it.
"""

import re
from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

import pygame

from game.engine import hulls, svg
from game.engine.art import greyed
from game.engine.atlas import Sprite, paint
from game.engine.chores import Steps
from game.engine.outlines import Outline, corners_of
from game.engine.poses import IDENTITY, Matrix

SMALL_PATCH = 128, 64  # Pixels. About a millisecond's work.
_OVERLAP = 2  # Clear pixels take their colour from their neighbours, which must be there too.
_SUBPATH = re.compile("(?=M)")
_MITRE = 2  # Stroke widths by which a corner may stand out.
_BLUR = 2  # Units that smoothing may reach past an edge.
_PLAIN_NUMBER = re.compile(r"[\d.]+")
_ANY_WIDTH = 1e6


class _Setting(NamedTuple):
    """What the groups round a shape give it."""

    opening: str = ""
    closing: str = ""
    matrix: Matrix = IDENTITY
    stroke: float = 1.0
    whole: bool = False  # A gradient may stretch over the shape's box, so no part can be left out.


class Patchwork:
    def __init__(self, body: str) -> None:
        self.cut = self._cut(body)  # Shared, so that several callers may take turns at it.
        self._definitions = ""
        self._paints = ""  # Gradients outside <defs>, which belong to the next shape.
        self._wrappers: list[tuple[str, str]] = []  # By shape: the markup round its pieces.
        self._pieces: list[tuple[int, str | Outline]] = []
        self._boxes: list[pygame.FRect] = []

    def paint(
        self,
        onto: Sprite,
        area: pygame.Rect,
        scale: float,
        grey: bool = False,
        patch_size: tuple[int, int] = SMALL_PATCH,
    ) -> Steps:
        """Fill a sprite with an area of the drawing, which may include a margin round it."""
        for _ in self.cut:  # `yield from` would close it along with a cancelled chore.
            yield None
        margin, (wide, tall) = (area.width - onto.source.width) // 2, patch_size
        for top, left in product(range(0, area.height, tall), range(0, area.width, wide)):
            patch = area.clip(area.left + left, area.top + top, wide, tall)
            wider = patch.inflate(2 * _OVERLAP, 2 * _OVERLAP)
            body = self.within(svg.Bounds(*(side / scale for side in wider)))
            drawn = svg.pixels(self._definitions + body, wider, scale)
            inner = drawn.subsurface(_OVERLAP, _OVERLAP, *patch.size)
            raster = svg.Raster(inner, left - margin, top - margin)
            paint(onto, greyed(raster) if grey else raster)
            yield None

    def within(self, area: svg.Bounds) -> str:
        """Of the shapes that have been cut."""
        box = pygame.FRect(area)
        found = (self._pieces[index] for index in box.collidelistall(self._boxes))
        return "".join(
            "".join(
                piece if isinstance(piece, str) else piece.within(box) for _, piece in pieces
            ).join(self._wrappers[shape])
            for shape, pieces in groupby(found, lambda piece: piece[0])
        )

    def _cut(self, body: str) -> Iterator[None]:
        root = fromstring(f"<g>{body}</g>")
        yield
        yield from self._cut_group(root, _Setting())

    def _cut_group(self, group: Element, outer: _Setting) -> Iterator[None]:
        for element in group:
            if element.tag == "defs":
                self._definitions += svg.markup([element])
            elif element.tag.endswith("Gradient"):
                self._paints += svg.markup([element])
            elif element.tag == "g":
                yield from self._cut_group(element, _inside(element, outer, ">", "</g>"))
            else:
                yield from self._cut_shape(element, outer)

    def _cut_shape(self, element: Element, outer: _Setting) -> Iterator[None]:
        data = element.attrib.pop("d", "")
        opening, closing, (a, b, c, d, e, f), stroke, whole = _inside(element, outer, ' d="', '"/>')
        self._wrappers.append((self._paints + opening, closing))
        whole, self._paints = whole and "userSpaceOnUse" not in self._paints, ""
        margin = 2 * (_MITRE * stroke * (abs(complex(a, b)) + abs(complex(c, d))) + _BLUR)

        def box_of(points: list[complex]) -> pygame.FRect:
            xs = [a * point.real + c * point.imag + e for point in points]
            ys = [b * point.real + d * point.imag + f for point in points]
            box = pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            return box.inflate(margin, margin)

        for text in filter(None, _SUBPATH.split(data)) if data and not whole else [data]:
            # Dashes count their way along every stretch.
            corners = [] if whole or "dash" in opening else corners_of(text)
            outline = Outline(corners, box_of) if corners else None
            hull = [] if outline else hulls.path_hull(text) if data else hulls.shape_hull(element)
            self._boxes.append(outline.box if outline else box_of(hull))
            self._pieces.append((len(self._wrappers) - 1, outline or text))
            yield


def _inside(element: Element, outer: _Setting, opening: str, closing: str) -> _Setting:
    settings = "".join(f' {key}="{value}"' for key, value in element.items())
    stroke = element.get("stroke-width", str(outer.stroke))
    known = _PLAIN_NUMBER.fullmatch(stroke) and "style" not in element.attrib
    return _Setting(
        f"{outer.opening}<{element.tag}{settings}{opening}",
        closing + outer.closing,
        hulls.transformed(outer.matrix, element.get("transform", "")),
        float(stroke) if known else _ANY_WIDTH,
        outer.whole or "url(" in settings,
    )
