"""Romaji that turns to kana as it is typed, and the kana pad's marks."""

import re
import unicodedata
from functools import cache

from game.japanese.kana import pairs, to_hiragana, to_katakana
from game.japanese.spellings import SPELLINGS

# Where two kana share a spelling, these are the ones that a keyboard gives.
_FIRST = (
    "ji:じ zi:じ zu:ず ja:じゃ ju:じゅ jo:じょ zya:じゃ zyu:じゅ zyo:じょ "
    "ti:ち di:ぢ tu:つ du:づ wo:を dyu:ぢゅ"
)
_LONG = str.maketrans({"ā": "aa", "ī": "ii", "ū": "uu", "ē": "ee", "ō": "ou"})
_CYCLES = "あぁ いぃ うぅ えぇ おぉ つっづ やゃ ゆゅ よょ はばぱ ひびぴ ふぶぷ へべぺ ほぼぽ"


def kana_as_typed(text: str, finished: bool = False) -> str:
    """Letters that spell nothing yet are left. A last n waits for more, unless `finished`."""
    table, pattern = _keyboard()
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'").translate(_LONG)

    def convert(match: re.Match[str]) -> str:
        return "ん" if match["n"] else "っ" if match["double"] else table[match[0]]

    kana = pattern.sub(convert, text)
    return re.sub("n$", "ん", kana) if finished else kana


def next_variant(kana: str) -> str:
    """The next of a kana's marked or small forms: は, ば, ぱ and round again."""
    plain = to_hiragana(kana)
    cycle = next((cycle for cycle in _CYCLES.split() if plain and plain in cycle), "")
    if not cycle:
        bare = unicodedata.normalize("NFD", plain)[:1]
        voiced = unicodedata.normalize("NFC", bare + "\u3099")
        cycle = (
            bare + voiced if len(voiced) == 1 and bare in "かきくけこさしすせそたちてと" else plain
        )
    following = (cycle * 2)[cycle.index(plain) + 1] if plain else ""
    return following if plain == kana else to_katakana(following)


@cache
def _keyboard() -> tuple[dict[str, str], re.Pattern[str]]:
    table = {letters: kana for kana, ways in SPELLINGS.items() for letters in ways if kana != "ん"}
    table |= dict(pairs(_FIRST))
    table |= {"-": "ー", ".": "。", ",": "、"}
    syllable = "|".join(map(re.escape, sorted(table, key=len, reverse=True)))
    # In "onna" the second n starts な; in "konnya" and "onnna" the two make ん.
    n = r"n'|xn|nn(?![aiueo])|n(?=[^aiueoy])|m(?=[bp])"
    double = r"(?P<letter>[bcdfghjkmprstvwyz])(?=(?P=letter))|t(?=ch)"
    return table, re.compile(f"(?P<n>{n})|{syllable}|(?P<double>{double})")
