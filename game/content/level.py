"""Read a dungeon from a PNG, one pixel a tile. `docs/dungeon-format.md` lists the colours."""

import struct
from collections import Counter
from pathlib import Path

import pygame

from game.content.reading import ContentError
from game.dungeon.level import MAX_SIDE, Level
from game.dungeon.palette import decode
from game.dungeon.survey import exit_reachable, summary

__all__ = ["read_level", "summary"]

_HEADER = struct.Struct(">16sII")
_SIGNATURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_ENDING = b"IEND\xaeB`\x82"
_DAMAGED = "the PNG is truncated or damaged"
_MOST_BYTES = 4_000_000
_MOST_ODD_COLOURS = 64
_MOST_COLOUR_WARNINGS = 8


def read_level(file: Path) -> Level:
    """The level is named after the file. What is odd but playable goes in its `warnings`."""
    width = _checked_width(file)
    colours = _colours(file)
    counts = Counter(colours)
    meanings = {colour: decode(colour) for colour in counts}
    odd = [colour for colour, (_, known) in meanings.items() if not known]

    def first_pixel(colour: int) -> str:
        row, column = divmod(colours.index(colour), width)
        return _pixel(column, row)

    if len(odd) > _MOST_ODD_COLOURS:
        cause = f"{odd[0]:06X} is one of {len(odd)} colours that mean nothing; is this a photo?"
        raise ContentError(file, cause, first_pixel(odd[0]))
    try:
        level = Level(file.stem, width, [meanings[colour][0] for colour in colours])
    except ValueError as error:
        raise ContentError(file, f"{error}: paint one pixel 00F000") from error

    for colour in odd[:_MOST_COLOUR_WARNINGS]:
        piece = meanings[colour][0]
        reading = f"{piece.kind} {piece.family}".strip()
        others = f" ({counts[colour]} pixels)" if counts[colour] > 1 else ""
        level.warnings.append(
            f"{first_pixel(colour)}: unknown colour {colour:06X}{others}, read as {reading}"
        )
    if len(odd) > _MOST_COLOUR_WARNINGS:
        level.warnings.append(f"{len(odd) - _MOST_COLOUR_WARNINGS} more unknown colours")
    level.warnings += _layout_warnings(level)
    return level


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
        raise ContentError(file, cause)
    if len(data) > _MOST_BYTES:
        raise ContentError(file, f"too large; a level is at most {_MOST_BYTES:,} bytes")
    if _ENDING not in data:  # SDL_image would read on past the end of the file.
        raise ContentError(file, _DAMAGED)
    return int(width)


def _colours(file: Path) -> list[int]:
    try:
        picture = pygame.image.load(file)
    except pygame.error as error:
        raise ContentError(file, f"{_DAMAGED} ({error})") from error
    rgb = pygame.image.tobytes(picture, "RGB")
    return [red << 16 | green << 8 | blue for red, green, blue in struct.iter_unpack("BBB", rgb)]


def _layout_warnings(level: Level) -> list[str]:
    warnings = []
    if len(level.find("start")) > 1:
        warnings.append(f"{_pixel(*level.start)}: there are several starts; this last one is used")
    warnings += [
        f"{_pixel(*pad)}: this teleporter has no partner of the same colour"
        for pad, partner in level.teleporter_links().items()
        if pad == partner
    ]
    if not exit_reachable(level):
        warnings.append("no exit can be reached from the start")
    return warnings


def _pixel(column: int, row: int) -> str:
    return f"pixel x={column}, y={row}"
