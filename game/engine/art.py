"""The art folder: SVG files by name, parsed once and rasterised on demand."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pygame

from game.engine import svg
from game.engine.figure import Figure
from game.engine.poses import Pose, load_rig


class Drawing(NamedTuple):
    bounds: svg.Bounds
    body: str
    figure: Figure | None


class Art:
    """Names are paths under the folder with no extension: `people/hana`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._drawings: dict[str, Drawing] = {}
        self._earlier: list[dict[str, Drawing]] = []  # As they were at the last two `forget`s.
        self._extents: dict[str, svg.Bounds] = {}
        self._rigs: dict[str, dict[str, Pose]] = {}

    def exists(self, name: str) -> bool:
        return name in self._drawings or (self._folder / f"{name}.svg").exists()

    def names(self, pattern: str) -> list[str]:
        """Those that match, such as `keep/fx-*`."""
        files = self._folder.glob(f"{pattern}.svg")
        return sorted(file.relative_to(self._folder).with_suffix("").as_posix() for file in files)

    def drawing(self, name: str) -> Drawing:
        if name not in self._drawings:
            kept = (drawings[name] for drawings in self._earlier if name in drawings)
            self._drawings[name] = next(kept, None) or self._read(name)
        return self._drawings[name]

    def forget(self) -> None:
        """Drop what has long gone unused. A town's drawings outlast a visit to the keep."""
        self._earlier, self._drawings = [self._drawings, *self._earlier[:1]], {}

    def raster(
        self, name: str, scale: float, pose: str = "idle", seconds: float = 0.0
    ) -> svg.Raster:
        """A whole picture; a figure is caught at one moment of a pose."""
        bounds, body, figure = self.drawing(name)
        if figure:
            body = figure.flattened(pose, seconds)
            # A pose may swing parts outside the page.
            x, y = bounds.width / 4, bounds.height / 4
            bounds = svg.Bounds(bounds.left - x, bounds.top - y, x * 6, y * 6)
            return svg.rasterise(body, bounds, scale).trimmed()
        return svg.rasterise(body, bounds, scale)

    def extent(self, name: str) -> svg.Bounds:
        """What a picture really covers, which is less than its page."""
        if name not in self._extents:
            scale = min(1.0, 96 / self.drawing(name).bounds.height)
            surface, left, top = self.raster(name, scale).trimmed()
            sides = left, top, max(1, surface.width), max(1, surface.height)
            self._extents[name] = svg.Bounds(*(side / scale for side in sides))
        return self._extents[name]

    def read_rigs(self) -> Iterator[object]:
        """One a step, ahead of the figures that will need them."""
        return (self._rig(file.stem) for file in (self._folder / "poses").glob("*.toml"))

    def _read(self, name: str) -> Drawing:
        root = svg.parse(self._folder / f"{name}.svg")
        rig = root.get("data-rig")
        figure = Figure(root, self._rig(rig)) if rig else None
        whole = Element("g")  # One element is written out faster than many.
        whole.extend(() if figure else root)
        return Drawing(svg.view_box(root), svg.markup([whole]), figure)

    def _rig(self, name: str) -> dict[str, Pose]:
        if name not in self._rigs:
            self._rigs[name] = load_rig(self._folder / "poses" / f"{name}.toml")
        return self._rigs[name]


def greyed(raster: svg.Raster) -> svg.Raster:
    # A copy, because grayscale misreads the rows of a subsurface.
    return raster._replace(surface=pygame.transform.grayscale(raster.surface.copy()))
