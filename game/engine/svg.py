"""SVG documents, and SDL's rasteriser."""

import math
import os
import tempfile
from collections.abc import Callable, Generator, Iterable
from pathlib import Path
from typing import NamedTuple, cast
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
    area = _covered(bounds, scale)
    return Raster(_pixels(body, area, scale), *area.topleft)


def rasterise_gradually(
    body_within: Callable[[Bounds], str], bounds: Bounds, scale: float, pixels: int = 40_000
) -> Generator[None, None, Raster]:
    """The same, in bands of so many pixels, pausing after each."""
    area = _covered(bounds, scale)
    whole, height = pygame.Surface(area.size, pygame.SRCALPHA), max(1, pixels // area.width)
    for top in range(0, area.height, height):
        band = area.clip(area.left, area.top + top, area.width, height)
        # Clear pixels take their colour from their neighbours, which must be there too.
        wider = band.inflate(0, 4)
        drawn = _pixels(body_within(Bounds(*(side / scale for side in wider))), wider, scale)
        paste(drawn.subsurface(0, 2, *band.size), whole, (0, top))
        yield
    return Raster(whole, *area.topleft)


def paste(source: pygame.Surface, onto: pygame.Surface, corner: tuple[int, int]) -> None:
    """Copy exactly, keeping the colour that clear pixels carry."""
    view = source.subsurface(source.get_rect())
    view.set_alpha(None)
    onto.blit(view, corner)


def _covered(bounds: Bounds, scale: float) -> pygame.Rect:
    left, top = math.floor(bounds.left * scale + 1e-6), math.floor(bounds.top * scale + 1e-6)
    width = max(1, math.ceil((bounds.left + bounds.width) * scale - 1e-6) - left)
    height = max(1, math.ceil((bounds.top + bounds.height) * scale - 1e-6) - top)
    return pygame.Rect(left, top, width, height)


def _pixels(body: str, area: pygame.Rect, scale: float) -> pygame.Surface:
    view = " ".join(f"{side / scale:.5f}" for side in area)
    document = f'<svg width="{area.width}" height="{area.height}" viewBox="{view}">{body}</svg>'
    handle, name = tempfile.mkstemp(".svg")  # In the browser pygame reads only real files.
    try:
        with os.fdopen(handle, "wb", buffering=0) as file:
            file.write(document.encode())
        return pygame.image.load(name)
    finally:
        os.unlink(name)  # noqa: PTH108 - pathlib would double the cost of a small picture.
