"""A town as its drawing lays it out, in pixels from the page's corner."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.town.area import Area, Point


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Prop(NamedTuple):
    """Scenery that people pass in front of and behind."""

    look: str
    x: float
    y: float
    scale: float
    flip: bool
    box: Rect


class Marker(NamedTuple):
    """A named object. A sign has a board to write on; a trigger or an exit has an area."""

    layer: str
    x: float
    y: float
    board: Rect | None = None
    area: Area | None = None


@dataclass(frozen=True)
class Plan:
    page: Rect
    ground: str  # SVG markup.
    props: list[Prop]
    walkable: Area
    start: Point
    markers: dict[str, Marker]
    warnings: list[tuple[str, str]] = field(default_factory=list)  # Place and cause.
