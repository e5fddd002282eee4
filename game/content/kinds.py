"""What a file is taken for. The page, `play` and `check` all ask here."""

from pathlib import PurePath
from typing import Literal

from game.content.reading import ContentError

Kind = Literal["dungeon", "drawing", "replay", "save", "table", "list"]

_KINDS: dict[str, Kind] = {
    ".png": "dungeon",
    ".svg": "drawing",
    ".json": "replay",
    ".kotoba": "save",
    ".toml": "table",
}
_ADVICE = {
    ".xls .ods .numbers .doc .docx .odt .pages .rtf .pdf": (
        "save it as .xlsx or CSV first, or copy the words and paste them"
    ),
    ".apkg .colpkg": "in Anki, export it as Notes in Plain Text",
    ".jpg .jpeg .gif .bmp .webp .heic .tif .tiff .xcf .psd .kra .pdn .ase .aseprite": (
        "a dungeon must be a PNG, so export your picture as one"
    ),
    ".gpl": "this is a palette: load it in your paint program, paint a dungeon and export a PNG",
    ".svgz .ai .eps": "a town must be an SVG, so save it as an uncompressed Inkscape SVG",
    ".zip": "unpack it first, and take one file at a time",
}


def kind_of(name: str) -> Kind:
    """Lists come under many names, and their reader says if this is none."""
    suffix = PurePath(name).suffix.lower()
    for suffixes, advice in _ADVICE.items():
        if suffix in suffixes.split():
            raise ContentError(name, advice)
    return _KINDS.get(suffix, "list")
