"""SVG documents, and SDL's rasteriser."""

import atexit
import math
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import IO, NamedTuple, cast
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


def page_of(file: Path) -> Bounds:
    """A file's view box, with no more of it parsed than need be."""
    parser: ElementTree.XMLPullParser[ElementTree.Element] = ElementTree.XMLPullParser(["start"])
    with file.open("rb") as lines:
        for line in lines:
            parser.feed(line)
            for event in parser.read_events():
                return view_box(cast(ElementTree.Element, event[-1]))
    raise ElementTree.ParseError(f"{file} holds no element")


def markup(elements: Iterable[ElementTree.Element]) -> str:
    # The rasteriser follows a gradient's link only under the usual prefix.
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    return "".join(ElementTree.tostring(element, encoding="unicode") for element in elements)


def rasterise(body: str, bounds: Bounds, scale: float) -> Raster:
    """Draw the part of some markup that lies within `bounds`, at `scale` pixels a unit."""
    area = covered(bounds, scale)
    return Raster(pixels(body, area, scale), *area.topleft)


def covered(bounds: Bounds, scale: float) -> pygame.Rect:
    left, top = math.floor(bounds.left * scale + 1e-6), math.floor(bounds.top * scale + 1e-6)
    width = max(1, math.ceil((bounds.left + bounds.width) * scale - 1e-6) - left)
    height = max(1, math.ceil((bounds.top + bounds.height) * scale - 1e-6) - top)
    return pygame.Rect(left, top, width, height)


def pixels(body: str, area: pygame.Rect, scale: float) -> pygame.Surface:
    view = " ".join(f"{side / scale:.5f}" for side in area)
    document = f'<svg width="{area.width}" height="{area.height}" viewBox="{view}">{body}</svg>'
    file = _scratch_file()
    file.seek(0)
    file.truncate(file.write(document.encode()))
    return pygame.image.load(file.name)


@cache
def _scratch_file() -> IO[bytes]:
    """In the browser pygame reads only real files, and a new one costs as much as a patch."""
    file = tempfile.NamedTemporaryFile(buffering=0, suffix=".svg", delete=False)  # noqa: SIM115
    atexit.register(Path(file.name).unlink, missing_ok=True)
    atexit.register(file.close)
    return file
