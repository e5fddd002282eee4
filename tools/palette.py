"""Write the dungeon palette that GIMP and Aseprite import: python -m tools.palette"""

from game.content.paints import paints
from tools.commands import ROOT

FILE = ROOT / "levels" / "kit" / "Dungeon palette.gpl"


def palette_text() -> str:
    rows = ["GIMP Palette", "Name: Kotoba Keep dungeon", "Columns: 8", "#"]
    for paint in paints():
        red, green, blue = paint.colour.to_bytes(3)
        rows.append(f"{red:3} {green:3} {blue:3}\t{paint.name}")
    return "\n".join(rows) + "\n"


if __name__ == "__main__":
    FILE.write_text(palette_text(), encoding="utf-8", newline="\n")
