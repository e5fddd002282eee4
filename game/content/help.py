"""Reads assets/help.toml."""

from dataclasses import dataclass
from pathlib import Path

from game.content.reading import read_toml, structure


@dataclass(frozen=True)
class Tip:
    icon: str
    text: str
    touch: str = ""
    pad: str = ""

    def worded_for(self, controls: str) -> str:
        return {"touch": self.touch, "pad": self.pad}.get(controls) or self.text


@dataclass(frozen=True)
class HelpPage:
    title: str
    rows: list[Tip]


def load_help(root: Path) -> dict[str, HelpPage]:
    file = root / "assets" / "help.toml"
    return {name: structure(HelpPage, page, file, name) for name, page in read_toml(file).items()}
