"""Finds words by kana, kanji, romaji or English."""

import unicodedata
from collections.abc import Sequence
from string import ascii_lowercase

from game.japanese.kana import to_hiragana, to_katakana
from game.japanese.typing import kana_as_typed
from game.japanese.words import Word


def search(words: Sequence[Word], query: str) -> list[Word]:
    """Whole matches first, then beginnings, then the rest."""
    text = unicodedata.normalize("NFKC", query).strip().lower()
    if not text:
        return list(words)
    kana = to_hiragana(kana_as_typed(text.replace(" ", ""), finished=True))
    # Half a syllable, as in "nek", should not empty the list.
    if len(kana) - len(stem := kana.rstrip(ascii_lowercase)) == 1 and stem:
        kana = stem
    # The particle in こんにちは is typed as it sounds.
    greeting = kana[:-1] + "は" if len(kana) > 2 and kana.endswith("わ") else kana
    katakana = to_katakana(kana)
    found = [
        word
        for word in words
        if kana in (reading := word.reading)
        or katakana in reading
        or greeting == reading
        or text in word.word
        or text in word.kanji
        or text in ";".join(word.meanings).lower()
    ]

    def rank(word: Word) -> int:
        if text in word.meanings or word.reading in (kana, katakana, greeting):
            return 0
        return 1 if word.reading.startswith(kana) or word.meanings[0].startswith(text) else 2

    return sorted(found, key=rank)
