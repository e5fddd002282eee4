"""Cuts the kanji that word lists may need into parts, which the game fetches on demand."""

from collections import defaultdict
from pathlib import Path

from fontTools import subset

from game.content import font_parts
from tools.cache import cached, publish

_KANJI = (*range(0x4E00, 0xA000), 0x20B9F)


def write_parts(root: Path, whole: Path) -> None:
    def cut(into: Path) -> None:
        print("Cutting the font's kanji into parts", flush=True)
        parts: dict[str, list[int]] = defaultdict(list)
        for code in _KANJI:
            if part := font_parts.part_of(chr(code)):
                parts[part].append(code)
        options = subset.Options(hinting=False, layout_features=[], name_IDs=["*"])
        options.drop_tables += ["GSUB", "GPOS", "vhea", "vmtx"]
        for part, codes in parts.items():
            font, cutter = subset.load_font(whole, options), subset.Subsetter(options)
            cutter.populate(unicodes=codes)
            cutter.subset(font)
            (into / part).mkdir(parents=True)
            subset.save_font(font, into / part / font_parts.FILE, options)

    folder = cached("font-parts", [str(whole), Path(__file__), Path(font_parts.__file__)], cut)
    for file in folder.rglob(font_parts.FILE):
        publish(root / file.relative_to(folder), file.read_bytes())
