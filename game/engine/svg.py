"""SVG documents, and SDL's rasteriser."""

import math
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pygame


class Bounds(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Raster(NamedTuple):
    """Pixels, and where their corner lies from the drawing's origin."""

    surface: pygame.Surface
    left: int
    top: int

    def trimmed(self) -> "Raster":
        used = self.surface.get_bounding_rect()
        return Raster(self.surface.subsurface(used), self.left + used.x, self.top + used.y)


def parse(file: Path) -> ElementTree.Element:
    """Read a document, with SVG's own tags bare: the rasteriser knows no prefixes."""
    root = ElementTree.parse(file).getroot()
    for element in root.iter():
        element.tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
    return root


def view_box(root: ElementTree.Element) -> Bounds:
    return Bounds(*map(float, root.attrib["viewBox"].replace(",", " ").split()))


def markup(elements: Iterable[ElementTree.Element]) -> str:
    # The rasteriser follows a gradient's link only under the usual prefix.
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    return "".join(ElementTree.tostring(element, encoding="unicode") for element in elements)


def rasterise(body: str, bounds: Bounds, scale: float) -> Raster:
    """Draw the part of some markup that lies within `bounds`, at `scale` pixels a unit."""
    left, top = math.floor(bounds.left * scale + 1e-6), math.floor(bounds.top * scale + 1e-6)
    width = max(1, math.ceil((bounds.left + bounds.width) * scale - 1e-6) - left)
    height = max(1, math.ceil((bounds.top + bounds.height) * scale - 1e-6) - top)
    view = " ".join(f"{side / scale:.5f}" for side in (left, top, width, height))
    # In the browser pygame reads only real files.
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "picture.svg")
        document = f'<svg width="{width}" height="{height}" viewBox="{view}">{body}</svg>'
        file.write_text(document, encoding="utf-8")
        return Raster(pygame.image.load(file), left, top)
