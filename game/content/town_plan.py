"""Reads a town from an Inkscape SVG."""

import io
import math
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import svgelements

from game.content.reading import ContentError
from game.engine import svg
from game.town.area import Area, Point, Ring
from game.town.plan import Marker, Plan, Prop, Rect

MARKER_LAYERS = ("npcs", "items", "spots", "signs", "triggers", "exits")
GEOMETRY_LAYERS = ("walkable", "start", *MARKER_LAYERS)
_LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
_HREF = "{http://www.w3.org/1999/xlink}href"
_ART = "assets/art/"
_CURVE_STEPS = 12


def read_drawing(file: Path) -> Element:
    try:
        root = svg.parse(file)
        svg.view_box(root)
    except OSError as error:
        raise ContentError(file, error.strerror or "cannot be read") from error
    except ElementTree.ParseError as error:
        raise ContentError(file, f"not valid SVG ({error})") from error
    except (KeyError, TypeError, ValueError) as error:
        raise ContentError(file, "the svg element needs a viewBox of four numbers") from error
    except LookupError as error:
        raise ContentError(file, f"{error}; save it as UTF-8", "line 1") from error
    return root


def name_of(element: Element) -> str:
    return element.get(_LABEL) or element.get("id", "")


def linked_art(root: Element) -> list[str]:
    """The names of the sprites that a drawing places."""
    return sorted({look for image in root.iter("image") if (look := _look(image))})


def read_plan(file: Path, root: Element, art: Path) -> Plan:
    """`root` is the parsed file; the sprites that it links to must be in `art` by now."""
    layers = {name_of(layer).lower(): layer for layer in root.findall("g")}
    for needed in ("walkable", "start"):
        if needed not in layers or not len(layers[needed]):
            raise ContentError(file, f"there is no layer “{needed}” with a shape in it")
    scenery = [
        child
        for child in root
        if name_of(child).lower() not in GEOMETRY_LAYERS
        and "display:none" not in child.get("style", "").replace(" ", "")
    ]
    props = list(_props(file, scenery, art))
    markers = {
        name: _marker(layer, Area([rings]), props)
        for layer in MARKER_LAYERS
        if layer in layers
        for name, rings in _shapes(layers[layer])
    }
    walkable = Area([rings for _, rings in _shapes(layers["walkable"])])
    start = Area([rings for _, rings in _shapes(layers["start"])]).centre
    markers["start"] = Marker("start", *start)
    return Plan(Rect(*svg.view_box(root)), svg.markup(scenery), props, walkable, start, markers)


def _shapes(layer: Element) -> Iterator[tuple[str, list[Ring]]]:
    document = io.StringIO(f"<svg>{svg.markup([layer])}</svg>")
    for shape in svgelements.SVG.parse(document, parse_display_none=True).elements():
        if isinstance(shape, svgelements.Shape):
            own = shape.values["attributes"]
            yield own.get(_LABEL) or own.get("id", ""), _rings(shape)


def _rings(shape: svgelements.Shape) -> list[Ring]:
    if isinstance(shape, svgelements.Circle | svgelements.Ellipse):
        # Most markers are circles, and going by way of arcs would be most of a town's loading.
        m = shape.transform
        turns = (n * math.tau / (4 * _CURVE_STEPS) for n in range(4 * _CURVE_STEPS))
        rim = (
            (shape.cx + shape.rx * math.cos(t), shape.cy + shape.ry * math.sin(t)) for t in turns
        )
        return [[(m.a * x + m.c * y + m.e, m.b * x + m.d * y + m.f) for x, y in rim]]
    path = svgelements.Path(shape)
    path.approximate_arcs_with_cubics()
    return [ring for part in path.as_subpaths() if len(ring := _flatten(part)) > 2]


def _flatten(subpath: svgelements.Subpath) -> list[Point]:
    points = []
    for segment in subpath:
        if isinstance(segment, svgelements.Move | svgelements.Line):
            points.append(complex(segment.end))
        elif not isinstance(segment, svgelements.Close):
            controls = [complex(point) for point in segment]
            points += [_on_curve(controls, n / _CURVE_STEPS) for n in range(1, _CURVE_STEPS + 1)]
    return [(point.real, point.imag) for point in points]


def _on_curve(controls: list[complex], t: float) -> complex:
    """The library's own tries to import numpy for every point, which is slow to fail."""
    while len(controls) > 1:
        controls = [a + (b - a) * t for a, b in pairwise(controls)]
    return controls[0]


def _marker(layer: str, shape: Area, props: list[Prop]) -> Marker:
    x, y = shape.centre
    if layer in ("triggers", "exits"):
        return Marker(layer, *(shape.nearest(x, y) or (x, y)), area=shape)
    if layer != "signs":
        return Marker(layer, x, y)
    # Writing is sorted just in front of the prop that bears it: the smallest one around it.
    bearers = [
        (box.width * box.height, foot)
        for _, _, foot, _, _, box in props
        if box.left <= shape.left <= shape.right <= box.left + box.width
        and box.top <= shape.top <= shape.bottom <= box.top + box.height
    ]
    board = Rect(shape.left, shape.top, shape.right - shape.left, shape.bottom - shape.top)
    return Marker(layer, x, min(bearers, default=(0, shape.bottom))[1] + 0.1, board)


def _look(image: Element) -> str:
    link = image.get(_HREF) or image.get("href", "")
    name = link.partition(_ART)[2].removesuffix(".svg")
    return "" if ".." in name or name.startswith("/") else name


def _props(file: Path, scenery: list[Element], art: Path) -> Iterator[Prop]:
    pages: dict[str, svg.Bounds] = {}
    for image, matrix in _images(scenery, svgelements.Matrix()):
        look = _look(image)
        if not (art / f"{look}.svg").is_file():
            raise ContentError(file, f"an image must link to a sprite in {_ART}", name_of(image))
        if look not in pages:
            pages[look] = svg.view_box(read_drawing(art / f"{look}.svg"))
        page = pages[look]
        x, y, width = (float(image.get(key, 0)) for key in ("x", "y", "width"))
        scale = width / page.width or 1.0
        foot = matrix.point_in_matrix_space((x - page.left * scale, y - page.top * scale))
        scale *= math.hypot(matrix.a, matrix.b)
        flip = matrix.a < 0
        left = -page.left - page.width if flip else page.left
        box = (
            foot.x + left * scale,
            foot.y + page.top * scale,
            page.width * scale,
            page.height * scale,
        )
        yield Prop(look, foot.x, foot.y, round(scale, 2), flip, Rect(*box))


def _images(
    elements: list[Element], outer: svgelements.Matrix
) -> Iterator[tuple[Element, svgelements.Matrix]]:
    for element in elements:
        if element.tag in ("image", "g"):
            matrix = svgelements.Matrix(element.get("transform", "")) * outer
            if element.tag == "image":
                yield element, matrix
            yield from _images(list(element), matrix)
