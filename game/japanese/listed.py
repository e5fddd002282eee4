"""Words from a player's own lists, as the lexicon and the memory hold them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from hashlib import blake2s
from typing import NamedTuple

from game.japanese.kana import KANA, is_kana, to_hiragana
from game.japanese.markup import KANJI
from game.japanese.words import LISTED, Word

JAPANESE = f"{KANA}{KANJI}\uff66-\uff9f"
"""The inside of a regular-expression character class."""

_BASE = f"([{KANJI}0-9]+)"
_LONGEST_CUE = 32
_SMALL_WORDS = frozenset({"a", "an", "the", "to", "of", "be"})


class Entry(NamedTuple):
    word: str
    reading: str  # Empty if the list gives none for its kanji.
    meaning: str


def with_furigana(word: str, reading: str) -> str:
    """Markup with the reading over the kanji alone. Where they do not line up, the kana."""
    parts = re.split(_BASE, word)
    shape = "".join("(.+?)" if n % 2 else re.escape(to_hiragana(p)) for n, p in enumerate(parts))
    found = re.fullmatch(shape, to_hiragana(reading)) if len(parts) < 12 else None
    if found is None:
        return reading if reading and not is_kana(word) else word
    for number in range(1, len(parts), 2):
        parts[number] += f"[{reading[slice(*found.span(number // 2 + 1))]}]"
    return "".join(parts)


def own_word(word_id: str, markup: str, meaning: str) -> Word:
    meanings = tuple(filter(None, map(str.strip, meaning.split(";"))))
    first, *rest = meanings or (meaning,)
    if len(first) > _LONGEST_CUE:  # The first meaning stands for the word in the keep.
        head, *tail = re.split(r", (?![^(]*\))| (?=\()| / ", first, maxsplit=1)
        cue = [head[: _LONGEST_CUE - 1].rstrip() + "…"] * (len(head) > _LONGEST_CUE)
        return Word(word_id, markup, (*cue, head, *tail, *rest))
    return Word(word_id, markup, (first, *rest))


class Matcher:
    """Turns entries into words. One that the story has keeps its id, picture and clip."""

    def __init__(self, words: Iterable[Word]) -> None:
        self._story: dict[str, list[Word]] = {}
        for word in words:
            for spelling in (
                () if word.listed else dict.fromkeys((word.text, word.kanji, word.reading))
            ):
                self._story.setdefault(spelling, []).append(word)

    def word(self, entry: Entry) -> Word:
        text, reading = _bare(entry.word) or _bare(entry.reading), _bare(entry.reading)
        # Kana alone may be any of several words, which only the meaning tells apart.
        key = f"{text} {reading} {entry.meaning.lower() if is_kana(text) else ''}"
        word_id = LISTED + blake2s(key.encode(), digest_size=6).hexdigest()
        for known in self._story.get(text, ()):
            agree = not _english(known.meaning).isdisjoint(_english(entry.meaning))
            if (known.reading == reading and not is_kana(text)) or (
                agree and reading in ("", known.reading)
            ):
                own = own_word("", with_furigana(text, known.reading), entry.meaning)
                # The clip is named after the story's spelling.
                return replace(
                    known, word=own.word, meanings=own.meanings, kanji=known.kanji or known.text
                )
        marked = with_furigana(text, reading) if is_kana(reading) else _partly_read(entry) or text
        return own_word(word_id, marked, entry.meaning)


def _partly_read(entry: Entry) -> str:
    """Markup for a phrase in which only some kanji have a reading, if they line up."""
    if not re.fullmatch(f"[{JAPANESE}、。]+", entry.word + entry.reading):
        return ""
    marked = re.sub(rf"{_BASE}\[\1\]", r"\1", with_furigana(entry.word, entry.reading))
    readings = re.findall(r"\[(.*?)\]", marked)
    return marked if readings and all(map(is_kana, readings)) else ""


def _bare(text: str) -> str:
    """The first of several spellings, without notes, spaces or punctuation."""
    first = re.split("[/;]", re.sub(r"\(.*?\)|\[.*?\]", "", text))[0]
    return re.sub(f"[^{JAPANESE}A-Za-z0-9]", "", first) or re.sub(f"[^{JAPANESE}]", "", text)


def _english(meaning: str) -> set[str]:
    words = set(re.findall(r"\w+", meaning.lower()))
    return {word.removesuffix("s") for word in words - _SMALL_WORDS or words}
