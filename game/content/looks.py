"""Reads assets/looks.toml."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.content.reading import read_toml, structure


@dataclass(frozen=True)
class Look:
    color: str
    name: str = ""
    generator: str = "grunt"
    art: str = ""
    spin: float = 0.0
    size: float = 1.0

    def __post_init__(self) -> None:
        if not re.fullmatch("#[0-9a-fA-F]{6}", self.color):
            raise ValueError(f"{self.color} is not a colour like #ff7a59")

    @cached_property
    def rgb(self) -> tuple[int, int, int]:
        red, green, blue = bytes.fromhex(self.color[1:])
        return red, green, blue


class _Table(dict[str, Look]):
    """A kind with no row is plain white, so a new monster needs only its picture."""

    def __missing__(self, kind: str) -> Look:
        return Look("#ffffff", kind.capitalize())


class Looks:
    def __init__(self, root: Path) -> None:
        file = root / "assets" / "looks.toml"
        tables = read_toml(file)
        self.heroes, self.monsters, self.shots, self.lamps = (
            _Table(
                (kind, structure(Look, row, file, f"{section}.{kind}"))
                for kind, row in tables.get(section, {}).items()
            )
            for section in ("heroes", "monsters", "shots", "lamps")
        )
