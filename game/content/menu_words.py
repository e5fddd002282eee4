"""Reads assets/menu-words.toml. It repeats each word's text, so that menus need no lexicon."""

from dataclasses import dataclass
from pathlib import Path

from game.content.reading import read_toml, structure


@dataclass(frozen=True)
class MenuWord:
    word: str
    text: str


def load_menu_words(root: Path) -> dict[str, MenuWord]:
    file = root / "assets" / "menu-words.toml"
    return {key: structure(MenuWord, table, file, key) for key, table in read_toml(file).items()}
