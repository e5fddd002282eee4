"""Draw a dungeon as text and save it as a level: python -m tools.ascii_level MAP.txt OUT.png

    #  wall        .  floor       (space) void    @  start       >  exit
    +  door        %  breakable wall              ^ & * ~  teleporters 0 to 3
    g  ghost       d  demon       o  grunt        w  wizard      z  death
    t  thief       l  lobber      B  boss         G D O W Z T L  their generators
    h  health      x  poison      a b c  food     k  key         p  potion      $  gold
    0 to 9  marks                 | = : ;  gates 0 to 3

A line such as `A = mark 12` or `Q = gate 7` gives any character a meaning for that map.
"""

import argparse
import re
import sys
from pathlib import Path
from textwrap import dedent

import pygame

from game.dungeon.level import Level
from game.dungeon.palette import CLASSIC_MONSTERS, TREASURES, Piece, encode

_BREEDS = dict(zip("gdowztl", (*CLASSIC_MONSTERS, "thief", "lobber"), strict=True))
_PLAIN = ("wall", "floor", "void", "start", "exit", "door", "breakable")
_DEFINITION = re.compile(r"^ *(\S) = (mark|gate|teleporter) (\d+) *$\n?", re.MULTILINE)

LEGEND = {
    **{sign: Piece(family) for sign, family in zip("#. @>+%", _PLAIN, strict=True)},
    **{sign: Piece("monster", kind) for sign, kind in _BREEDS.items()},
    **{sign.upper(): Piece("generator", kind) for sign, kind in _BREEDS.items()},
    "B": Piece("monster", "boss"),
    **{sign: Piece("treasure", kind) for sign, kind in zip("hxabckp$", TREASURES, strict=True)},
    **{sign: Piece("teleporter", number=number) for number, sign in enumerate("^&*~")},
    **{sign: Piece("gate", number=number) for number, sign in enumerate("|=:;")},
    **{str(number): Piece("mark", number=number) for number in range(10)},
}


def parse_level(text: str, name: str = "map") -> Level:
    """Short rows end in void. Raises ValueError for an unknown character or a missing start."""
    legend = LEGEND | {
        sign: Piece(family, number=int(number))
        for sign, family, number in _DEFINITION.findall(text)
    }
    rows = dedent(_DEFINITION.sub("", text)).strip("\n").split("\n")
    width = max(1, *map(len, rows))
    pieces = []
    for y, row in enumerate(rows):
        for x, sign in enumerate(row.ljust(width)):
            if sign not in legend:
                raise ValueError(f"x={x}, y={y}: {sign!r} is not in the legend")
            pieces.append(legend[sign])
    return Level(name, width, pieces)


def save_png(level: Level, file: Path) -> None:
    rgb = b"".join(encode(piece).to_bytes(3) for piece in level.pieces)
    pygame.image.save(pygame.image.frombytes(rgb, (level.width, level.height), "RGB"), file)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("map", type=Path)
    parser.add_argument("png", type=Path)
    arguments = parser.parse_args()
    try:
        save_png(parse_level(arguments.map.read_text(encoding="utf-8")), arguments.png)
    except (OSError, ValueError, pygame.error) as error:
        sys.exit(f"{arguments.map}: {error}")


if __name__ == "__main__":
    main()
