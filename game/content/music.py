"""Reads assets/music.toml."""

from pathlib import Path

from game.content.reading import read_toml


def load_loops(root: Path) -> dict[str, tuple[float, float]]:
    """The seconds between which each repeating piece loops."""
    pieces = read_toml(root / "assets" / "music.toml")
    return {name: (p["loop"][0], p["loop"][1]) for name, p in pieces.items() if "loop" in p}
