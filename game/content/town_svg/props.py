"""The sprites that a drawing places. A link only ever names one of the game's own."""

import math
import re
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.reading import is_file
from game.content.town_svg.drawing import Drawing, length, link_of
from game.content.town_svg.layers import SCENERY, Layers, Placed
from game.content.town_svg.outlines import moved, outline
from game.engine import svg
from game.town.plan import Prop, Rect

MOST_PROPS = 1000
_LONGEST_SIDE = 1600
_MOST_AREA = 20_000_000  # Of the different pictures, each of which takes texture memory.
_SPRITE = re.compile(r"assets/art/([a-z0-9-]{1,40}/[a-z0-9-]{1,60})\.svg$")


def linked_art(drawing: Drawing) -> list[str]:
    return sorted({look for image in drawing.root.iter("image") if (look := _look(image))})


def read_props(layers: Layers, art: Path) -> list[Prop]:
    drawing = layers.drawing
    props: list[Prop] = []
    pages: dict[str, svg.Bounds] = {}
    areas: dict[tuple[str, float], float] = {}
    for placed in layers.placed[SCENERY]:
        image = placed.element
        if image.tag != "image":
            continue
        look = _look(image)
        if look not in pages:
            if not (look and is_file(art / f"{look}.svg")):
                layers.warn(image, "is left out: an image must link to a sprite in assets/art/")
                continue
            pages[look] = svg.page_of(art / f"{look}.svg")
        outline(drawing, placed)  # For its checks.
        prop = _prop(drawing, placed, look, pages[look])
        if not (prop.scale > 0 and max(prop.box.width, prop.box.height) <= _LONGEST_SIDE):
            layers.warn(image, f"is left out: a sprite is 1 to {_LONGEST_SIDE:,} pixels across")
            continue
        props.append(prop)
        areas[look, prop.scale] = prop.box.width * prop.box.height
        if len(props) > MOST_PROPS or sum(areas.values()) > _MOST_AREA:
            limit = f"{MOST_PROPS:,}, and {_MOST_AREA:,} pixels of different ones"
            raise drawing.refusal(image, f"too many sprites; the limit is {limit}")
    return props


def _look(image: Element) -> str:
    found = _SPRITE.search(link_of(image)[-130:].replace("\\", "/"))
    return found[1] if found else ""


def _prop(drawing: Drawing, placed: Placed, look: str, page: svg.Bounds) -> Prop:
    image, matrix, view = placed.element, placed.matrix, drawing.view
    x, width = (length(image.get(key, "0"), view.width) for key in ("x", "width"))
    y = length(image.get("y", "0"), view.height)
    scale = width / page.width or 1.0
    (foot,) = moved([complex(x - page.left * scale, y - page.top * scale)], matrix)
    scale *= math.hypot(matrix.a, matrix.b)
    flip = matrix.a < 0
    left = -page.left - page.width if flip else page.left
    corner = foot + complex(left, page.top) * scale
    box = Rect(corner.real, corner.imag, page.width * scale, page.height * scale)
    return Prop(look, foot.real, foot.imag, round(scale, 2), flip, box)
