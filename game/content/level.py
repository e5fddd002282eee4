"""Read a dungeon from a PNG, one pixel a tile. `docs/dungeon-format.md` lists the colours."""

import struct
from pathlib import Path
from typing import NamedTuple

import pygame

from game.content.paints import meant_by
from game.content.reading import ContentError
from game.dungeon.level import MAX_SIDE, Level
from game.dungeon.palette import decode
from game.dungeon.survey import exit_reachable, summary

__all__ = ["Sketch", "Slip", "read_level", "read_sketch", "summary"]

_HEADER = struct.Struct(">16sII")
_SIGNATURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_ENDING = b"IEND\xaeB`\x82"
_DAMAGED = "the PNG is truncated or damaged"
_MOST_BYTES = 4_000_000
_MOST_ODD_COLOURS = 64
_MOST_COLOUR_WARNINGS = 8


class Slip(NamedTuple):
    """A mistake, and the pixels that show it."""

    message: str
    pixels: list[tuple[int, int]]


class Sketch(NamedTuple):
    """A picture as it was understood. Without a level, its one slip says why there is none."""

    width: int
    colours: list[int]
    level: Level | None
    slips: list[Slip]

    def picture(self) -> pygame.Surface:
        rgb = b"".join(colour.to_bytes(3) for colour in self.colours)
        return pygame.image.frombytes(rgb, (self.width, len(self.colours) // self.width), "RGB")


def read_level(file: Path) -> Level:
    """The level is named after the file. What is odd but playable goes in its `warnings`."""
    sketch = read_sketch(file)
    if sketch.level is None:
        raise ContentError(file, sketch.slips[0].message)
    return sketch.level


def read_sketch(file: Path) -> Sketch:
    """Raises ContentError only if there is no picture to show."""
    width = _checked_width(file)
    colours, erased = _pixels(file)
    meanings = {colour: decode(colour) for colour in dict.fromkeys(colours)}
    odd = [colour for colour, (_, known) in meanings.items() if not known]

    def pixels(colour: int) -> list[tuple[int, int]]:
        return [(at % width, at // width) for at, each in enumerate(colours) if each == colour]

    if len(odd) > _MOST_ODD_COLOURS:
        cause = f"{odd[0]:06X} is one of {len(odd)} colours that mean nothing; is this a photo?"
        return Sketch(width, colours, None, [_slip(pixels(odd[0]), cause)])
    try:
        level = Level(file.stem, width, [meanings[colour][0] for colour in colours])
    except ValueError as error:
        near = [c for c in odd if (paint := meant_by(c)) and paint.piece.family == "start"]
        cause = f"{error}: paint one pixel bright green, exactly 00F000"
        places = [place for colour in near for place in pixels(colour)]
        return Sketch(width, colours, None, [Slip(cause, places)])

    slips = []
    for colour in odd[:_MOST_COLOUR_WARNINGS]:
        piece, places = meanings[colour][0], pixels(colour)
        reading = f"{piece.kind} {piece.family}".strip()
        others = f" ({len(places)} pixels)" if len(places) > 1 else ""
        cause = f"unknown colour {colour:06X}{others}, read as {reading}"
        if paint := meant_by(colour):
            cause += f"; {paint.name.lower()} is {paint.colour:06X}"
        slips.append(_slip(places, cause))
    if rest := odd[_MOST_COLOUR_WARNINGS:]:
        places = [place for colour in rest for place in pixels(colour)]
        slips.append(Slip(f"{len(rest)} more unknown colours", places))
    if unseen := [at for at in erased if level.pieces[at].family not in ("floor", "void")]:
        cause = "it is erased, but its colour still counts; paint floor over it instead"
        slips.append(_slip([(at % width, at // width) for at in unseen], cause))
    slips += _layout_slips(level)
    level.warnings += [slip.message for slip in slips]
    return Sketch(width, colours, level, slips)


def _checked_width(file: Path) -> int:
    """Refuse by the header, before a huge picture is unpacked."""
    try:
        with file.open("rb") as stream:
            data = stream.read(_MOST_BYTES + 1)
    except OSError as error:
        raise ContentError(file, error.strerror or "cannot be read") from error
    if not data.startswith(_SIGNATURE[:8]):
        raise ContentError(file, "not a PNG picture")
    if len(data) < _HEADER.size or not data.startswith(_SIGNATURE):
        raise ContentError(file, _DAMAGED)
    _, width, height = _HEADER.unpack_from(data)
    if max(width, height) > MAX_SIDE:
        cause = f"too large at {width}×{height} pixels; a level is at most {MAX_SIDE}×{MAX_SIDE}"
        raise ContentError(file, f"{cause}, as each pixel is a whole tile")
    if len(data) > _MOST_BYTES:
        raise ContentError(file, f"too large; a level is at most {_MOST_BYTES:,} bytes")
    if _ENDING not in data:  # SDL_image would read on past the end of the file.
        raise ContentError(file, _DAMAGED)
    return int(width)


def _pixels(file: Path) -> tuple[list[int], list[int]]:
    """Each pixel's colour, and the indexes of those that are wholly transparent."""
    try:
        picture = pygame.image.load(file)
    except pygame.error as error:
        raise ContentError(file, f"{_DAMAGED} ({error})") from error
    rgba = [pixel for (pixel,) in struct.iter_unpack(">I", pygame.image.tobytes(picture, "RGBA"))]
    return [pixel >> 8 for pixel in rgba], [at for at, pixel in enumerate(rgba) if not pixel & 0xFF]


def _layout_slips(level: Level) -> list[Slip]:
    def all_of(family: str) -> list[tuple[int, int]]:
        return [(placed.column, placed.row) for placed in level.find(family)]

    slips = []
    if len(starts := all_of("start")) > 1:
        slips.append(_slip(starts[::-1], "there are several starts; this last one is used"))
    slips += [
        _slip([pad], "this teleporter has no partner of the same colour")
        for pad, partner in level.teleporter_links().items()
        if pad == partner
    ]
    if not exit_reachable(level):
        slips.append(Slip("no exit can be reached from the start", all_of("exit")))
    return slips


def _slip(pixels: list[tuple[int, int]], cause: str) -> Slip:
    return Slip(f"pixel x={pixels[0][0]}, y={pixels[0][1]}: {cause}", pixels)
