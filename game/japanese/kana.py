"""The two syllabaries: scripts, syllables and their romaji."""

import re
import unicodedata
from collections.abc import Iterator
from types import MappingProxyType

KANA = "ぁ-ゖァ-ヺー"
"""The inside of a regular-expression character class."""

_SYLLABLE = re.compile(r"[ぁ-ゖァ-ヺ][ゃゅょぁぃぅぇぉャュョァィゥェォ]?|.", re.DOTALL)
_TO_HIRAGANA = str.maketrans({code + 0x60: code for code in range(ord("ぁ"), ord("ゖ") + 1)})
_TO_KATAKANA = str.maketrans({code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)})

_ROWS = (
    ":あいうえお k:かきくけこ g:がぎぐげご s:さ・すせそ z:ざ・ずぜぞ t:た・・てと d:だ・・でど "
    "n:なにぬねの h:はひ・へほ b:ばびぶべぼ p:ぱぴぷぺぽ m:まみむめも y:や・ゆ・よ r:らりるれろ "
    "w:わ・・・を"
)
_GLIDES = "ky:き gy:ぎ sh:し j:じ ch:ち j:ぢ ny:に hy:ひ by:び py:ぴ my:み ry:り"
_OTHERS = (
    "shi:し ji:じ chi:ち tsu:つ ji:ぢ zu:づ fu:ふ n:ん vu:ゔ a:ぁ i:ぃ u:ぅ e:ぇ o:ぉ ya:ゃ yu:ゅ "
    "yo:ょ she:しぇ je:じぇ che:ちぇ ti:てぃ di:でぃ tu:とぅ du:どぅ dyu:でゅ fa:ふぁ fi:ふぃ "
    "fe:ふぇ fo:ふぉ fyu:ふゅ wi:うぃ we:うぇ wo:うぉ ye:いぇ tsa:つぁ tsi:つぃ tse:つぇ tso:つぉ "
    "va:ゔぁ vi:ゔぃ ve:ゔぇ vo:ゔぉ"
)


def pairs(table: str) -> Iterator[tuple[str, str]]:
    """The entries of a table written as `key:value key:value`."""
    for entry in table.split():
        key, _, value = entry.partition(":")
        yield key, value


HEPBURN = MappingProxyType(
    {
        kana: consonant + vowel
        for consonant, row in pairs(_ROWS)
        for kana, vowel in zip(row, "aiueo", strict=True)
        if kana != "・"
    }
    | {
        kana + small: consonant + vowel
        for consonant, kana in pairs(_GLIDES)
        for small, vowel in zip("ゃゅょ", "auo", strict=True)
    }
    | {kana: letters for letters, kana in pairs(_OTHERS)}
)
"""Romaji for each hiragana syllable."""


def to_hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


def to_katakana(text: str) -> str:
    return text.translate(_TO_KATAKANA)


def is_kana(text: str) -> bool:
    return re.fullmatch(f"[{KANA}]+", text) is not None


def syllables(text: str) -> list[str]:
    """Split into beats: きょ is one, and っ, ん and ー are one each."""
    return _SYLLABLE.findall(text)


def romaji(syllable: str) -> str:
    """Hepburn for one syllable of either script; empty for っ, ー and anything else."""
    hiragana = to_hiragana(syllable)
    return HEPBURN.get(hiragana) or "".join(HEPBURN.get(char, "") for char in hiragana)


def vowel(syllable: str) -> str:
    """The romaji vowel that a syllable ends in; empty for ん, っ and ー."""
    return romaji(syllable)[-1:].replace("n", "")


def unvoiced(text: str) -> str:
    """The text without ゛ and ゜."""
    return re.sub("[\u3099\u309a]", "", unicodedata.normalize("NFD", text))
