"""Reads a town from an Inkscape SVG. `docs/writing.md` names its layers and limits."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.reading import ContentError
from game.content.town_svg.drawing import Drawing, label_of
from game.content.town_svg.ground import Ground
from game.content.town_svg.layers import MARKER_LAYERS, Layers, Placed
from game.content.town_svg.outlines import SHAPES, extent, flattened, outline
from game.content.town_svg.props import read_props
from game.town.area import Area, Point, Shape
from game.town.entities import PLAYER
from game.town.plan import Marker, Plan, Prop, Rect

MOST_MARKERS = 200
MOST_CORNERS, MOST_CORNERS_IN_ALL = 5000, 30_000
MOST_EDGES_ABREAST = 500
LONGEST_BOARD = 400  # Letters grow with their board, and huge ones would not fit in a texture.


def read_plan(drawing: Drawing, art: Path, trusted: bool = False) -> Plan:
    """The sprites that it links to must be in `art` by now. Only the game's own are `trusted`."""
    layers = Layers(drawing)
    walkable = _area(layers, "walkable", _needed(layers, "walkable"))
    starts = _needed(layers, "start")
    first = [placed for placed in starts if placed.owner is starts[0].owner]
    if len(first) < len(starts):
        layers.warn(starts[-1].element, "is a second start; the first is used")
    start = _centre(_box(_shapes(layers, first)))
    props = read_props(layers, art)
    markers = {"start": Marker("start", *start)}
    for layer in MARKER_LAYERS:
        for owner, parts in _objects(layers, layer):
            if len(markers) > MOST_MARKERS:
                raise drawing.refusal(owner, f"too many markers; the limit is {MOST_MARKERS}")
            markers[_name(layers, owner, layer, markers)] = _marker(layers, layer, parts, props)
    page = Rect(0, 0, drawing.view.width * drawing.scale, drawing.view.height * drawing.scale)
    ground = Ground(layers, trusted).markup
    return Plan(page, ground, props, walkable, start, markers, list(layers.warnings))


def _solid(layers: Layers, layer: str) -> list[Placed]:
    """Text in a geometry layer is its author's note."""
    return [placed for placed in layers.placed[layer] if placed.element.tag in (*SHAPES, "image")]


def _needed(layers: Layers, layer: str) -> list[Placed]:
    if not (parts := _solid(layers, layer)):
        cause = f"there is no layer “{layer}” with a shape in it, by label or id"
        raise ContentError(layers.drawing.file, f"{cause} (Plain SVG keeps only ids)")
    return parts


def _objects(layers: Layers, layer: str) -> Iterator[tuple[Element, list[Placed]]]:
    owned = defaultdict(list)
    for placed in _solid(layers, layer):
        owned[placed.element if placed.owner is None else placed.owner].append(placed)
    yield from owned.items()


def _name(layers: Layers, owner: Element, layer: str, taken: dict[str, Marker]) -> str:
    """Inkscape's Duplicate keeps the label, so a repeat gets a number."""
    name = wanted = (label_of(owner) or owner.get("id") or layer)[:60]
    number = 1
    while name in taken or name == PLAYER:
        number += 1
        name = f"{wanted}-{number}"
    if number > 1:
        layers.warn(owner, f"is called “{name}”, as “{wanted}” is taken")
    return name


def _shapes(layers: Layers, parts: list[Placed]) -> list[Shape]:
    shapes: list[Shape] = []
    count = 0
    for placed in parts:
        rings = [flattened(run, placed.matrix) for run in outline(layers.drawing, placed)]
        if (count := count + sum(map(len, rings))) > MOST_CORNERS:
            cause = f"too detailed; an area has at most {MOST_CORNERS:,} corners, 12 to a curve"
            raise layers.drawing.refusal(placed.element, cause)
        shapes.append(rings)
    if not count:
        raise layers.drawing.refusal(parts[0].element, "this shape has no outline")
    layers.corners += count
    if layers.corners > MOST_CORNERS_IN_ALL:
        cause = f"too detailed; the geometry has at most {MOST_CORNERS_IN_ALL:,} corners in all"
        raise layers.drawing.refusal(parts[0].element, cause)
    return shapes


def _area(layers: Layers, layer: str, parts: list[Placed]) -> Area:
    solid = {n for n, placed in enumerate(parts) if placed.style.get("fill-rule") != "evenodd"}
    area = Area(_shapes(layers, parts), solid)
    if area.busiest > MOST_EDGES_ABREAST:
        cause = f"too detailed; at most {MOST_EDGES_ABREAST} edges may lie side by side"
        raise ContentError(layers.drawing.file, cause, f"layer “{layer}”")
    return area


def _box(shapes: list[Shape]) -> Rect:
    corner, size = extent([complex(*point) for rings in shapes for ring in rings for point in ring])
    return Rect(corner.real, corner.imag, size.real, size.imag)


def _centre(box: Rect) -> Point:
    return box.left + box.width / 2, box.top + box.height / 2


def _marker(layers: Layers, layer: str, parts: list[Placed], props: list[Prop]) -> Marker:
    if layer in ("triggers", "exits"):
        area = _area(layers, layer, parts)
        return Marker(layer, *(area.nearest(*area.centre) or area.centre), area=area)
    board = _box(_shapes(layers, parts))
    x, y = _centre(board)
    if layer != "signs":
        return Marker(layer, x, y)
    width, height = min(board.width, LONGEST_BOARD), min(board.height, LONGEST_BOARD)
    board = Rect(x - width / 2, y - height / 2, width, height)
    # Writing is sorted just in front of the prop that bears it: the smallest one around it.
    right, bottom = board.left + board.width, board.top + board.height
    bearers = [
        (box.width * box.height, foot)
        for _, _, foot, _, _, box in props
        if box.left <= board.left <= right <= box.left + box.width
        and box.top <= board.top <= bottom <= box.top + box.height
    ]
    return Marker(layer, x, min(bearers, default=(0, bottom))[1] + 0.1, board)
