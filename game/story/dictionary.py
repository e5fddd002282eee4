"""Finds words by kana, kanji, romaji or English."""

import re
import unicodedata
from collections.abc import Sequence

from game.japanese.kana import HEPBURN, to_hiragana, to_katakana
from game.japanese.typing import kana_as_typed
from game.japanese.words import Word


def search(words: Sequence[Word], query: str) -> list[Word]:
    """Whole matches first, then beginnings, then the rest."""
    text = unicodedata.normalize("NFKC", query).strip().lower()
    if not text:
        return list(words)
    readings = _readings(text)
    sound = re.compile("|".join(map(re.escape, readings)))
    found = [
        word
        for word in words
        if sound.search(word.reading)
        or text in word.word
        or text in word.kanji
        or text in ";".join(word.meanings).lower()
    ]

    def rank(word: Word) -> int:
        if text in word.meanings or text == word.kanji or word.reading in readings:
            return 0
        return 1 if word.reading.startswith(readings) or word.meanings[0].startswith(text) else 2

    return sorted(found, key=rank)


def _readings(text: str) -> tuple[str, ...]:
    """The readings that a query may stand for, in either script."""
    kana = to_hiragana(kana_as_typed(text.replace(" ", ""), finished=True))
    ways = [kana]
    # Half a syllable, as in "nek", stands for whatever could finish it.
    if half := re.fullmatch("([^a-z]*)([a-z]{1,2})", kana):
        ways += [half[1] + beat for beat, spelt in HEPBURN.items() if spelt.startswith(half[2])]
    if len(kana) > 2 and kana.endswith("わ"):
        ways.append(kana[:-1] + "は")  # こんにちは is typed as it sounds.
    return (*ways, *map(to_katakana, ways))
