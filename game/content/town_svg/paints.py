"""Colours and gradients, rewritten in the one form that the rasteriser is sure to take."""

import math
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

import svgelements

from game.content.town_svg.drawing import Drawing, length
from game.content.town_svg.layers import Placed, read_transform, style_of
from game.content.town_svg.outlines import corners, extent, outline
from game.engine.tween import clamp

_MOST_LINKS = 8
_MOST_STOPS = 16


@lru_cache(256)
def colour(text: str) -> tuple[str, float]:
    """As #rrggbb, and an opacity. Raises ValueError."""
    try:
        parsed = svgelements.Color(text)
        return f"#{parsed.red:02x}{parsed.green:02x}{parsed.blue:02x}", parsed.opacity
    except (ValueError, TypeError, ArithmeticError) as error:
        raise ValueError(f"“{text[:30]}” is no colour") from error


def matrix_text(m: svgelements.Matrix) -> str:
    return f"matrix({' '.join(f'{n:.7g}' for n in (m.a, m.b, m.c, m.d, m.e, m.f))})"


def is_sound(m: svgelements.Matrix) -> bool:
    """Whether it can be inverted in single precision. The rasteriser crashes on a NaN."""
    sides = math.hypot(m.a, m.b), math.hypot(m.c, m.d)
    return (
        all(1e-3 < side < 1e6 for side in sides)
        and abs(m.determinant) > max(1e-5, 1e-3 * sides[0] * sides[1])
        and math.hypot(m.e, m.f) < 1e8
    )


class Gradients:
    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._stops: dict[Element, list[tuple[str, str]]] = {}

    def paint(self, placed: Placed, source: Element, name: str) -> tuple[str, str]:
        """A paint, and any markup that it refers to as `name`. Raises ValueError."""
        chain = [source]
        while len(chain) < _MOST_LINKS and (linked := self._drawing.linked(chain[-1])) is not None:
            chain.append(linked)
        holder = next((each for each in chain if len(each)), source)
        if holder not in self._stops:
            self._stops[holder] = []  # Faulty ones too are read only once.
            self._stops[holder] = list(_stops(holder))
        stops, space = self._stops[holder], _space(self._drawing, placed, chain)
        if len(stops) < 2 or not (is_sound(space) and is_sound(space * placed.matrix)):
            return stops[-1][0] if stops else "none", ""
        linear = source.tag == "linearGradient"
        ends = 'x1="0" y1="0" x2="1" y2="0"' if linear else 'cx="0" cy="0" r="1"'
        body = "".join(markup for _, markup in stops)
        return f"url(#{name})", (
            f'<{source.tag} id="{name}" gradientUnits="userSpaceOnUse" {ends}'
            f' gradientTransform="{matrix_text(space)}">{body}</{source.tag}>'
        )


def _stops(gradient: Element) -> Iterator[tuple[str, str]]:
    """The colour and the markup of each."""
    offset = 0.0
    for stop in gradient[:_MOST_STOPS]:
        style = style_of(stop)
        rgb, alpha = colour(style.get("stop-color", "black")[:200])
        alpha *= clamp(length(style.get("stop-opacity", "1")))
        offset = clamp(length(stop.get("offset", "0")), offset, 1)
        yield rgb, f'<stop offset="{offset:.3f}" stop-color="{rgb}" stop-opacity="{alpha:.3f}"/>'


def _space(drawing: Drawing, placed: Placed, chain: list[Element]) -> svgelements.Matrix:
    """From a gradient of length one at the origin to the shape's own units."""

    def setting(key: str, default: str) -> str:
        return next((each.attrib[key] for each in chain if key in each.attrib), default)[:200]

    boxed = setting("gradientUnits", "") != "userSpaceOnUse"

    def number(key: str, default: str) -> float:
        side = drawing.view.height if "y" in key else drawing.view.width
        return length(setting(key, default), 1 if boxed else side)

    if chain[0].tag == "linearGradient":
        x, y = number("x1", "0"), number("y1", "0")
        dx, dy = number("x2", "100%") - x, number("y2", "0") - y
    else:
        x, y, dx, dy = number("cx", "50%"), number("cy", "50%"), number("r", "50%"), 0
    space = svgelements.Matrix(dx, dy, -dy, dx, x, y)
    space *= read_transform(setting("gradientTransform", ""))
    if boxed:
        corner, size = extent(corners(outline(drawing, placed)) or [0j])
        space *= svgelements.Matrix(size.real, 0, 0, size.imag, corner.real, corner.imag)
    return space
