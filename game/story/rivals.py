"""Wrong answers to offer beside a word: easy to mistake for it, and never also right."""

import re
from collections.abc import Iterable

from game.japanese.kana import to_hiragana
from game.japanese.words import Word

_EMPTY_WORDS = frozenset({"a", "an", "the", "to", "of", "for", "on", "m"})


def interchangeable(one: Word, other: Word) -> bool:
    """Whether a prompt of picture and meaning could be asking for either."""
    same_picture = bool(one.picture) and one.picture == other.picture
    return same_picture or any(meaning in other.meanings for meaning in one.meanings)


def clash(one: Word, other: Word) -> bool:
    """Whether a player who chose one for the other could fairly claim to be right."""
    return (
        interchangeable(one, other)
        or to_hiragana(one.reading) == to_hiragana(other.reading)
        or one.text == other.text
        or one.spoken == other.spoken
        or not set(one.like).isdisjoint(other.like)
        or _share_a_sense(one, other)
    )


def rivals(word: Word, among: Iterable[Word], count: int) -> list[Word]:
    """The nearest in look and sound first."""

    def distance(other: Word) -> tuple[bool, int]:
        shared = len(set(other.reading) & set(word.reading))
        return bool(other.picture) != bool(word.picture), -shared - (other.kind is word.kind)

    return told_apart(word, sorted(among, key=distance), count)


def told_apart(word: Word, candidates: Iterable[Word], count: int) -> list[Word]:
    """The first candidates that clash neither with the word nor with each other."""
    chosen = [word]
    for other in candidates:
        if len(chosen) > count:
            break
        if not any(clash(other, taken) for taken in chosen):
            chosen.append(other)
    return chosen[1:]


def _share_a_sense(one: Word, other: Word) -> bool:
    ours, theirs = _senses(one), _senses(other)
    if one.listed or other.listed:  # A lesson means to set “older sister” by “older brother”.
        return bool(ours and theirs) and (ours <= theirs or theirs <= ours)
    return not ours.isdisjoint(theirs)


def _senses(word: Word) -> set[str]:
    """The English words of its meanings, so that “thanks” meets “thank you”."""
    english = re.findall("[a-z0-9]+", re.sub(r"\(.*?\)", "", word.meaning.lower()))
    return {part.removesuffix("s") for part in english if part not in _EMPTY_WORDS}
