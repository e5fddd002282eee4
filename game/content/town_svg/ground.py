"""Writes a town's flat scenery anew, so that the rasteriser sees only what was understood."""

import math
import re

from game.content.town_svg.drawing import length
from game.content.town_svg.effort import effort_of
from game.content.town_svg.layers import SCENERY, Layers, Placed
from game.content.town_svg.outlines import SHAPES, Run, dashed, outline
from game.content.town_svg.paints import Gradients, colour, is_sound, matrix_text
from game.engine.tween import clamp

WIDEST_STROKE = 1000
_MOST_MARKS = 20_000  # Points and dashes in one shape.
_MOST_COATS = 1500
_GEOMETRY = ("d", "points", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")
_CHOICES = {
    "fill-rule": ("evenodd",),
    "stroke-linecap": ("round", "square"),
    "stroke-linejoin": ("round", "bevel"),
}
_REFERENCE = re.compile(r"""url\(["']?#([^)"']+)""")


class Ground:
    """A `trusted` town's outlines are passed on unread, as reading them takes most of the time."""

    def __init__(self, layers: Layers, trusted: bool) -> None:
        self._layers, self._drawing, self._trusted = layers, layers.drawing, trusted
        self._parts: list[str] = []
        self._coats = 0.0
        self._gradients = Gradients(layers.drawing)
        for placed in layers.placed[SCENERY]:
            element = placed.element
            if element.tag == "text":
                layers.warn(element, "cannot be drawn: use Path > Object to Path")
            elif element.tag not in (*SHAPES, "image"):
                layers.warn(element, "cannot be drawn")
            elif element.tag != "image":
                try:
                    self._add(placed)
                except ValueError as error:
                    layers.warn(element, f"is left out: {error}")

    @property
    def markup(self) -> str:
        return "".join(self._parts)

    def _add(self, placed: Placed) -> None:
        element, style, matrix = placed.element, placed.style, placed.matrix
        if not is_sound(matrix):
            raise ValueError("its transform squashes or stretches it too far")
        settings = {key: style[key] for key in _CHOICES if style.get(key) in _CHOICES[key]}
        settings |= self._paint(placed, "fill", "black") | self._paint(placed, "stroke", "none")
        scale = math.hypot(matrix.a, matrix.b, matrix.c, matrix.d)
        width, dashes, offset = 0.0, [], 0.0
        if settings["stroke"] != "none":
            width = clamp(length(style.get("stroke-width", "1")), 0, WIDEST_STROKE / scale)
            settings["stroke-width"] = f"{width:.6f}"
            if dashes := _dashes(style.get("stroke-dasharray", "none"), scale):
                offset = length(style.get("stroke-dashoffset", "0")) % sum(dashes)
        if not matrix.is_identity():
            settings["transform"] = matrix_text(matrix)
        if self._trusted and element.tag != "line" and not dashes:
            geometry = {key: element.attrib[key] for key in _GEOMETRY if key in element.attrib}
            self._write(element.tag, settings | geometry)
        elif runs := outline(self._drawing, placed):
            self._charge(placed, runs, width * scale, dashes)
            if dashes:  # The rasteriser draws a path's last dash from uninitialised memory.
                self._write_path(runs, settings | {"stroke": "none"})
                runs = [dash for run in runs for dash in dashed(run, dashes, offset)]
                settings["fill"] = "none"
            self._write_path(runs, settings)

    def _write_path(self, runs: list[Run], settings: dict[str, str]) -> None:
        self._write("path", settings | {"d": "".join(map(_path_data, runs))})

    def _write(self, tag: str, settings: dict[str, str]) -> None:
        written = " ".join(f'{key}="{value}"' for key, value in settings.items())
        self._parts.append(f"<{tag} {written}/>")

    def _paint(self, placed: Placed, key: str, default: str) -> dict[str, str]:
        paint = placed.style.get(key, default)
        opacity = placed.opacity * length(placed.style.get(f"{key}-opacity", "1"))
        if paint == "none":
            return {key: paint}
        if paint.startswith("url"):
            source = self._drawing.ids.get(found[1]) if (found := _REFERENCE.match(paint)) else None
            if source is None or source.tag not in ("linearGradient", "radialGradient"):
                raise ValueError(f"its {key} is no colour or gradient of this drawing")
            paint, markup = self._gradients.paint(placed, source, f"g{len(self._parts)}")
            self._parts.append(markup)
            self._coats += 0.5
        else:
            current = placed.style.get("color", "black")
            paint, own = colour(current if paint == "currentColor" else paint)
            opacity *= own
        # The rasteriser fades a gradient only by the whole shape's opacity.
        fade = "opacity" if paint.startswith("url") else f"{key}-opacity"
        return {key: paint} | ({fade: f"{clamp(opacity):.3f}"} if opacity < 1 else {})

    def _charge(self, placed: Placed, runs: list[Run], width: float, dashes: list[float]) -> None:
        effort = effort_of(runs, placed.matrix, width, dashes)
        self._coats += effort.coats
        if effort.marks > _MOST_MARKS:
            cause = f"too detailed; one shape has at most {_MOST_MARKS:,} points and dashes"
            raise self._drawing.refusal(placed.element, cause)
        if self._coats > _MOST_COATS:
            cause = f"too much to paint; the limit is {_MOST_COATS:,} screenfuls of shapes"
            raise self._drawing.refusal(placed.element, cause)


def _dashes(text: str, scale: float) -> list[float]:
    """Dashes too fine to see are a solid line."""
    parts = [] if text == "none" else text.replace(",", " ").split()[:8]
    dashes = [clamp(length(part), 0.01 / scale, 10_000 / scale) for part in parts]
    dashes *= 1 + len(dashes) % 2
    return dashes if sum(dashes) * scale >= 1 else []


def _path_data(run: Run) -> str:
    """A step that goes nowhere is dropped: it has no direction to stroke in."""
    steps: list[str] = []
    last = ""
    for segment in run.segments:
        points = [f"{point.real:.7g} {point.imag:.7g}" for point in segment]
        if set(points) != {last}:
            steps.append(("C" if len(points) > 1 else "L" if steps else "M") + " ".join(points))
        last = points[-1]
    return "".join(steps) + "Z" * run.closed
