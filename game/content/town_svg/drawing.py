"""Reads an SVG as plain data, within limits: no entity is expanded and no link is followed."""

import math
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import svgelements

from game.content.reading import ContentError
from game.engine.svg import Bounds

MOST_BYTES = 4_000_000
MOST_ELEMENTS = 10_000
MOST_DEPTH = 60
INKSCAPE = "http://www.inkscape.org/namespaces/inkscape}"
_SVG = "http://www.w3.org/2000/svg}"
_HREF = "http://www.w3.org/1999/xlink}href"
_PIXELS = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0, "pt": 96 / 72, "pc": 16.0, "px": 1.0}
_SIDES = 640, 8000  # A page is scaled until its longer side lies between these.


@dataclass(frozen=True)
class Drawing:
    file: Path
    root: Element
    lines: dict[Element, int]
    ids: dict[str, Element]
    view: Bounds  # The page, in the drawing's own units.
    scale: float  # Town units to one of those. A town unit is a pixel of the page.

    @property
    def to_town(self) -> svgelements.Matrix:
        scale, view = self.scale, self.view
        return svgelements.Matrix(scale, 0, 0, scale, -view.left * scale, -view.top * scale)

    def place(self, element: Element) -> str:
        return f"line {self.lines[element]}"

    def refusal(self, element: Element, cause: str) -> ContentError:
        return ContentError(self.file, cause, self.place(element))

    def linked(self, element: Element) -> Element | None:
        """What a clone or a gradient refers to, if that is in this drawing."""
        link = link_of(element)
        return self.ids.get(link[1:]) if link.startswith("#") else None


def read_drawing(file: Path) -> Drawing:
    root, lines = _parse(file)
    if root.tag != "svg":
        raise ContentError(file, "not valid SVG (it must begin with an svg element)")
    ids = {name: element for element in reversed(lines) if (name := element.get("id"))}
    try:
        return Drawing(file, root, lines, ids, *_page(root))
    except (TypeError, ValueError) as error:
        cause = "the svg element needs a viewBox of four numbers, or a width and a height"
        raise ContentError(file, f"{cause}, above zero") from error


def label_of(element: Element) -> str:
    return element.get(f"{INKSCAPE}label", "").strip()


def link_of(element: Element) -> str:
    return element.get(_HREF) or element.get("href", "")


def length(text: str, whole: float = 1.0) -> float:
    """In pixels; a percentage is of `whole`. Raises ValueError."""
    text = text.strip()
    if text.endswith("%"):
        number = float(text[:-1]) * whole / 100
    else:
        unit = _PIXELS.get(text[-2:])
        number = float(text[:-2]) * unit if unit else float(text)
    if not math.isfinite(number):
        raise ValueError(f"{text[:20]} is no finite number")
    return number


def _page(root: Element) -> tuple[Bounds, float]:
    width, height = (root.get(side, "100%") for side in ("width", "height"))
    if box := root.get("viewBox"):
        view = Bounds(*map(length, box.replace(",", " ").split()))
    else:
        view = Bounds(0, 0, length(width, 0), length(height, 0))
    if min(view.width, view.height) < 1e-6 or max(map(abs, view)) > 1e9:
        raise ValueError(view)
    scale = view.width if width == "auto" else length(width, view.width)
    longer = max(view.width, view.height)
    return view, min(max(scale / view.width, _SIDES[0] / longer), _SIDES[1] / longer)


def _parse(file: Path) -> tuple[Element, dict[Element, int]]:
    parser, builder = expat.ParserCreate(namespace_separator="}"), TreeBuilder()
    lines: dict[Element, int] = {}
    within: list[str] = []

    def refuse(cause: str) -> None:
        raise ContentError(file, cause, f"line {parser.CurrentLineNumber}")

    def start(tag: str, attributes: dict[str, str]) -> None:
        within.append(tag.removeprefix(_SVG))
        lines[builder.start(within[-1], attributes)] = parser.CurrentLineNumber
        if len(within) > MOST_DEPTH:
            refuse(f"nested too deeply; the limit is {MOST_DEPTH} levels")
        if len(lines) > MOST_ELEMENTS:
            refuse(f"too many elements; the limit is {MOST_ELEMENTS:,}")

    def doctype(name: str, system: str | None, public: str | None, declares: bool) -> None:
        if declares:
            refuse("a DOCTYPE may not declare entities or anything else; save it from Inkscape")

    parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, doctype
    parser.CharacterDataHandler, parser.buffer_text = builder.data, True
    parser.EndElementHandler = lambda _: builder.end(within.pop())
    try:
        if file.stat().st_size > MOST_BYTES:
            raise ContentError(file, f"too large; a drawing is at most {MOST_BYTES:,} bytes")
        parser.Parse(file.read_bytes(), True)
    except OSError as error:
        raise ContentError(file, error.strerror or "cannot be read") from error
    except expat.ExpatError as error:
        raise ContentError(file, f"not valid SVG ({error})") from error
    except (LookupError, ValueError) as error:
        raise ContentError(file, f"{error}; save it as UTF-8", "line 1") from error
    return builder.close(), lines
