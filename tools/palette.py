"""Write the dungeon palette that GIMP and Aseprite import: python -m tools.palette"""

from game.dungeon.palette import encode
from tools.ascii_level import LEGEND
from tools.commands import ROOT

FILE = ROOT / "levels" / "kit" / "Dungeon palette.gpl"
_STORY_ONLY = ("mark", "gate")


def palette_text() -> str:
    rows = ["GIMP Palette", "Name: Kotoba Keep dungeon", "Columns: 8", "#"]
    for piece in LEGEND.values():
        if piece.family not in _STORY_ONLY:
            red, green, blue = encode(piece).to_bytes(3)
            number = piece.number if piece.family == "teleporter" else ""
            name = f"{piece.kind} {piece.family} {number}".strip().capitalize()
            rows.append(f"{red:3} {green:3} {blue:3}\t{name}")
    return "\n".join(rows) + "\n"


if __name__ == "__main__":
    FILE.write_text(palette_text(), encoding="utf-8", newline="\n")
