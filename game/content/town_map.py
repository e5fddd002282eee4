"""Reads assets/map.toml."""

from dataclasses import dataclass
from pathlib import Path

from game.content.reading import read_toml, structure


@dataclass(frozen=True)
class District:
    en: str
    x: float
    y: float
    name: str = ""


def load_map(root: Path) -> dict[str, District]:
    file = root / "assets" / "map.toml"
    return {key: structure(District, table, file, key) for key, table in read_toml(file).items()}
