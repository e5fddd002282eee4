"""Whether a transcript is the line, sound for sound."""

import re
from collections.abc import Callable

from game.japanese.kana import KANA
from game.japanese.pronunciation import pronounce
from game.japanese.sentence import Sentence

_SAME_SOUND = str.maketrans("ぢづ", "じず")


def sounds(kana: str) -> str:
    """Without punctuation, or the っ that only clips the end of an exclamation."""
    return pronounce(re.sub(f"[っッ]?(?:[^{KANA}]+|$)", "", kana)).translate(_SAME_SOUND)


def is_heard(sentence: Sentence, transcript: str, reading_of: Callable[[str], str]) -> bool:
    spelled = transcript
    for word in sorted(sentence.words, key=lambda word: -len(word.kanji)):
        if word.kanji:
            spelled = spelled.replace(word.kanji, word.reading)
    said = sounds(sentence.spoken)
    # A lone は must be heard as わ, but inside a line a transcript spells it は.
    right = {said, sounds(sentence.reading)} if len(said) > 1 else {said}
    heard = {sounds(reading_of(transcript))}
    if re.fullmatch(f"[{KANA}\\W]+", spelled):
        heard.add(sounds(spelled))
    return any(_is_or_echoes(one, line) for one in heard for line in right)


def _is_or_echoes(heard: str, line: str) -> bool:
    """In a short window Whisper may start the line again, and go on until it is stopped."""
    return len(heard) >= len(line) and (
        heard == line or (len(heard) >= len(line) + 3 and (line * len(heard)).startswith(heard))
    )
