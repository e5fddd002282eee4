"""Cuts Klee One down to the characters that the game uses: `python -m tools.font`."""

import os
import sys
from itertools import filterfalse
from pathlib import Path

from game.content.font_parts import FILE, FOLDER, STORY_KANJI, is_ideograph
from tools.cache import cached, publish
from tools.commands import ROOT, BuildError, run
from tools.font_parts import write_parts
from tools.npm import NpmPackage

KLEE = NpmPackage(
    "@expo-google-fonts/klee-one",
    "0.4.1",
    "3hMj7H5o3mD6lNPPPew1dezDVe1T+CzxSnNfH0UxdOHhxYSbbnFWPNv5CjCgf7w3zJLLuvE4a9NLEUOE/5FpOQ==",
)
WHOLE = "600SemiBold/KleeOne_600SemiBold.ttf"
FONT = Path(FOLDER, FILE)
TEXT_FOLDERS = ("assets", "levels", "game")
TEXT_SUFFIXES = (".csv", ".json", ".py", ".svg", ".toml", ".tsv", ".txt")
# What a player may type or the game may compose, whether or not a file holds it.
ALWAYS_RANGES = (
    " ~",
    "\xa0ÿ",
    "‐‧",  # Dashes, quotes, bullets and the ellipsis.
    "←↓",
    "\u3000〜",  # Japanese punctuation.
    "ぁヿ",  # Both kana.
    "０９",
)
ALWAYS = "ĀāĒēĪīŌōŪū★☆●○▲▼◀▶♪−！？（）：～"


def characters(root: Path) -> str:
    found = set(ALWAYS)
    for first, last in map(tuple, ALWAYS_RANGES):
        found.update(map(chr, range(ord(first), ord(last) + 1)))
    for folder in TEXT_FOLDERS:
        for within, _, names in os.walk(root / folder):
            for name in names:
                if name.endswith(TEXT_SUFFIXES):
                    data = Path(within, name).read_bytes()
                    found.update("" if data.isascii() else data.decode(errors="ignore"))
    return "".join(sorted(character for character in found if character >= " "))


def subset(text: str) -> bytes:
    """A TrueType font with just these characters."""

    def cut(into: Path) -> None:
        (into / "characters.txt").write_text(text, encoding="utf-8")
        run(
            *(sys.executable, "-m", "fontTools.subset"),
            KLEE.folder() / WHOLE,
            f"--text-file={into / 'characters.txt'}",
            f"--output-file={into / FONT.name}",
            # The name table carries the copyright and the licence.
            *("--no-hinting", "--layout-features=", "--name-IDs=*"),
            "--drop-tables+=GSUB,GPOS,vhea,vmtx",
        )

    return (cached("font", [text, Path(__file__)], cut) / FONT.name).read_bytes()


def write_font(root: Path = ROOT) -> None:
    used = characters(root)
    publish(root / FONT, subset("".join(filterfalse(is_ideograph, used))))
    publish(root / STORY_KANJI / FONT.name, subset("".join(filter(is_ideograph, used))))
    if (root / "game/content/word_lists").is_dir():  # Only a game that takes word lists needs them.
        write_parts(root, KLEE.folder() / WHOLE)


if __name__ == "__main__":
    try:
        write_font()
    except BuildError as error:
        sys.exit(str(error))
