"""Sorts what a drawing holds into layers, with groups, clones and transforms resolved."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

import svgelements

from game.content.town_svg.drawing import (
    INKSCAPE,
    MOST_DEPTH,
    MOST_ELEMENTS,
    Drawing,
    label_of,
    length,
)

MARKER_LAYERS = ("npcs", "items", "spots", "signs", "triggers", "exits")
GEOMETRY_LAYERS = ("walkable", "start", *MARKER_LAYERS)
SCENERY = "scenery"
MOST_TEXT = 1_000_000  # Characters of attributes, counted again for each clone.
MOST_OUTLINE_TEXT = 300_000  # Of those, the ones that are slow to read.

_GROUPS = ("svg", "g", "a", "switch", "symbol")
_UNSEEN = ("defs", "title", "desc", "metadata", "symbol", "linearGradient", "radialGradient")
_INHERITED = (
    "color", "visibility", "fill", "fill-opacity", "fill-rule", "stroke", "stroke-opacity",
    "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray", "stroke-dashoffset",
)  # fmt: skip
_AUTOMATIC_ID = re.compile(r"(g|use|path|rect|circle|ellipse|polygon|image|text|tspan)[\d-]+|")
_TRANSFORM = re.compile(r"([\s,]*(matrix|translate|scale|rotate|skew[XY])\s*\([^()]+\))*[\s,]*")


class Placed(NamedTuple):
    element: Element
    matrix: svgelements.Matrix  # To town units.
    style: Mapping[str, str]
    opacity: float = 1.0
    owner: Element | None = None  # The group or clone that makes one marker of several shapes.


def layer_named(element: Element) -> str:
    names = (label_of(element).lower(), element.get("id", "").lower()) if element.tag == "g" else ()
    return next((name for name in names if name in GEOMETRY_LAYERS), "")


def style_of(element: Element) -> dict[str, str]:
    declared = (rule.partition(":") for rule in element.get("style", "").split(";"))
    settings = element.attrib | {key.strip(): value.strip() for key, _, value in declared}
    return {key: value for key, value in settings.items() if value != "inherit"}


def read_transform(text: str) -> svgelements.Matrix:
    """Raises ValueError."""
    try:
        if _TRANSFORM.fullmatch(text):
            return svgelements.Matrix(text)
    except (ValueError, TypeError, IndexError, AttributeError, ArithmeticError):
        pass
    raise ValueError(f"the transform “{text[:30]}” makes no sense")


class Layers:
    """Geometry counts whether or not it is hidden. Scenery counts only where it shows."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.placed: dict[str, list[Placed]] = defaultdict(list)
        self.warnings: dict[tuple[str, str], None] = {}  # Place and cause, once each.
        self.corners = 0  # Of the geometry that has been flattened so far.
        self._elements = self._text = self._outline_text = 0
        self._visit(drawing.root, Placed(drawing.root, drawing.to_town, {}), SCENERY, True, 0)

    def warn(self, element: Element, cause: str) -> None:
        self.warnings[self.drawing.place(element), f"<{element.tag[:30]}> {cause}"] = None

    def _visit(self, element: Element, outer: Placed, layer: str, shown: bool, depth: int) -> None:
        self._count(element, depth)
        if "}" in element.tag or (element.tag in _UNSEEN and outer.element.tag != "use"):
            return
        own = style_of(element)
        shown = shown and own.get("display") != "none"
        try:
            here = _within(outer, element, own)
        except ValueError as error:
            raise self.drawing.refusal(element, str(error)) from error
        if here.owner is None and (named := layer_named(element)):
            layer = named
        elif here.owner is None and layer != SCENERY and not _only_gathers(element):
            here = here._replace(owner=element)
        if layer == SCENERY and shown:
            for key in ("clip-path", "mask", "filter", "marker-start", "marker-mid", "marker-end"):
                if own.get(key, "none") != "none":
                    self.warn(element, f"{key} is ignored")
        if element.tag in _GROUPS:
            for child in element:
                self._visit(child, here, layer, shown, depth + 1)
        elif element.tag != "use":
            if layer != SCENERY or (shown and here.style.get("visibility") != "hidden"):
                self.placed[layer].append(here)
        elif (original := self.drawing.linked(element)) is not None:
            # A clone of a layer is a copy of its picture, and not more of that layer.
            clone = here._replace(owner=element) if here.owner is None else here
            self._visit(original, clone, layer, shown, depth + 1)
        else:
            self.warn(element, "is left out: its original is not in this drawing")

    def _count(self, element: Element, depth: int) -> None:
        self._elements += 1
        embedded = element.tag == "image"  # Its data is never looked at.
        self._text += sum(
            len(value) for key, value in element.items() if not (embedded and key.endswith("href"))
        )
        self._outline_text += len(element.get("d", "") + element.get("points", ""))
        if depth > MOST_DEPTH:
            cause = f"clones are nested too deeply, or in a ring; the limit is {MOST_DEPTH} levels"
        elif self._elements > MOST_ELEMENTS:
            cause = f"too many elements, counting clones; the limit is {MOST_ELEMENTS:,}"
        elif self._text > MOST_TEXT:
            cause = f"too detailed; the limit is {MOST_TEXT:,} characters of attributes"
        elif self._outline_text > MOST_OUTLINE_TEXT:
            cause = f"too detailed; the limit is {MOST_OUTLINE_TEXT:,} characters of paths"
        else:
            return
        raise self.drawing.refusal(element, cause)


def _within(outer: Placed, element: Element, own: dict[str, str]) -> Placed:
    matrix = outer.matrix
    if transform := element.get("transform"):
        matrix = read_transform(transform) * matrix
    if element.tag == "use":
        x, y = (length(element.get(key, "0")) for key in "xy")
        matrix = svgelements.Matrix.translate(x, y) * matrix
    style = {**outer.style, **{key: own[key][:200] for key in _INHERITED if key in own}}
    opacity = outer.opacity * length(own.get("opacity", "1"))
    return Placed(element, matrix, style, opacity, outer.owner)


def _only_gathers(element: Element) -> bool:
    """Whether a group holds several markers, as a sublayer does, and is not itself one."""
    name = element.get("id", "")
    if element.tag not in _GROUPS:
        return False
    if element.get(f"{INKSCAPE}groupmode") == "layer":
        return True
    if label_of(element):
        return False
    parts = [part for child in element for part in child.iter()]
    return (
        not name
        or name.startswith("layer")  # All that plain SVG keeps of a sublayer.
        or any(label_of(part) or not _AUTOMATIC_ID.fullmatch(part.get("id", "")) for part in parts)
    )
