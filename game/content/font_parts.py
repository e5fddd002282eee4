"""Kanji beyond the game's own are cut into parts by code point, the common apart from the rare."""

from functools import cache

FOLDER = "assets/font"
FILE = "klee.ttf"
STORY_KANJI = f"{FOLDER}/story"  # The game's own.
_JOYO_OUTSIDE_JIS = "\U00020b9f\u5861\u525d\u9830"
_FIRST_COMMON, _FIRST_RARE, _END = b"\x88\x9f", b"\x98\x9f", b"\xeb"  # JIS levels 1 and 2.


def is_ideograph(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff"


@cache
def part_of(character: str) -> str | None:
    """The folder that holds a kanji."""
    if character in _JOYO_OUTSIDE_JIS:
        return f"{FOLDER}/rare-0"
    code = character.encode("cp932", "ignore")
    if len(code) < 2 or not _FIRST_COMMON <= code < _END:
        return None
    common = code < _FIRST_RARE
    return f"{FOLDER}/{'common' if common else 'rare'}-{ord(character) >> (9 if common else 10):x}"
