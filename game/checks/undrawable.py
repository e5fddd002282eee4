"""Finds what in a sprite the rasteriser would silently leave out or get wrong."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.checks.findings import Fault
from game.content.town_svg.drawing import Drawing
from game.content.town_svg.layers import style_of

_DRAWN = (
    "svg", "g", "defs", "style", "path", "rect", "circle", "ellipse", "line", "polyline",
    "polygon", "linearGradient", "radialGradient", "stop",
)  # fmt: skip
_UNSEEN = ("title", "desc", "metadata")
_IGNORED = ("clip-path", "mask", "filter", "marker", "marker-start", "marker-mid", "marker-end")
_PAINTS = ("fill", "stroke", "stop-color")
_COLOUR = re.compile(
    r"#([0-9a-fA-F]{3}){1,2}|rgb\([^)/]*\)|url\(#[^)]+\)|none"
    r"|black|white|red|green|blue|yellow|cyan|magenta|gr[ae]y"
)
_GRADIENT_PLACES = ("x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy")


def undrawable(drawing: Drawing) -> list[Fault]:
    faults = []
    pending = list(drawing.root)[::-1]
    while pending:
        element = pending.pop()
        if "}" in element.tag or element.tag in _UNSEEN:  # An editor's own notes.
            continue
        if element.tag in _DRAWN:
            causes = list(_attribute_faults(element))
            pending += list(element)[::-1]
        else:
            causes = ["cannot be drawn"]
        faults += [
            Fault(drawing.file, drawing.place(element), f"<{element.tag}> {c}") for c in causes
        ]
    return faults


def _attribute_faults(element: Element) -> Iterator[str]:
    settings = style_of(element)
    for key, value in settings.items():
        if key in _IGNORED and value != "none":
            yield f"{key} is ignored"
        elif key == "stroke-dasharray" and value != "none":
            yield f"{key} can leave a stray spike: draw each dash as a line of the path"
        elif key in _PAINTS and not _COLOUR.fullmatch(value.strip()):
            yield f"{key} “{value}” cannot be drawn: write #rrggbb, and any opacity apart"
    if element.tag == "g" and len(element) > 1 and settings.get("opacity", "1") not in ("1", "1.0"):
        yield "opacity is applied to each shape, not to the group: put it on the shapes"
    if element.tag == "style" and re.search(r",[^{}]*\{", element.text or ""):
        yield "selector lists are drawn black"
    if len(settings.get("class", "").split()) > 1:
        yield "class can name only one class"
    if element.tag.endswith("Gradient") and settings.get("gradientUnits") != "userSpaceOnUse":
        for key in _GRADIENT_PLACES:
            if not re.fullmatch(r"0|.*%", settings.get(key, "0")):
                yield f"{key} “{settings[key]}” must be a percentage"
