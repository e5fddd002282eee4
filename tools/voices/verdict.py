"""Whether a transcript is the line, sound for sound."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from game.japanese.kana import KANA, syllables, vowel
from game.japanese.pronunciation import pronounce
from game.japanese.sentence import Sentence

_SAME_SOUND = str.maketrans("ぢづ", "じず")
_VOWELS = dict(zip("aiueo", "あいうえお", strict=True))


def sounds(kana: str) -> str:
    """Without punctuation, or the っ that only clips the end of an exclamation."""
    runs = (run.rstrip("っッ") for run in re.findall(f"[{KANA}]+", kana))
    # Long vowels are spelled out, so that it does not matter where a transcript breaks words.
    beats = syllables(pronounce("".join(runs)).translate(_SAME_SOUND))
    return "".join(accumulate(beats, _spelled_out))


def _spelled_out(before: str, beat: str) -> str:
    return _VOWELS.get(vowel(before), beat) if beat == "ー" else beat


def is_heard(sentence: Sentence, transcript: str, reading_of: Callable[[str], str]) -> bool:
    said = sounds(sentence.spoken)
    # A lone は must be heard as わ, but inside a line a transcript spells it は.
    right = {said, sounds(sentence.reading)} if len(said) > 1 else {said}
    heard = _readings([sentence], transcript, reading_of)
    return any(_is_or_echoes(one, line) for one in heard for line in right)


def is_heard_between(
    before: str, after: str, sentence: Sentence, transcript: str, reading_of: Callable[[str], str]
) -> bool:
    """Whether the line is all that stands between two others."""
    inside = sounds(sentence.spoken), sounds(sentence.reading)
    right = {
        lead + said + after for lead in (before, before.replace("わ", "は")) for said in inside
    }
    return any(
        heard.startswith(tuple(right)) for heard in _readings([sentence], transcript, reading_of)
    )


def heard_together(
    sentences: list[Sentence], transcript: str, reading_of: Callable[[str], str]
) -> list[bool]:
    """For lines played one after another: which are there whole, with no stray sound beside."""
    lines = [sounds(sentence.spoken) for sentence in sentences]
    spans = list(pairwise(accumulate(map(len, lines), initial=0)))
    right = set()
    for heard in _readings(sentences, transcript, reading_of):
        edits = SequenceMatcher(None, "".join(lines), heard, autojunk=False).get_opcodes()
        faults = [
            (start - 1, end + 1) if other_end - other_start > end - start else (start, end)
            for kind, start, end, other_start, other_end in edits
            if kind != "equal"
        ]
        right |= {span for span in spans if not any(a < span[1] and span[0] < z for a, z in faults)}
    return [span in right for span in spans]


def _readings(
    sentences: list[Sentence], transcript: str, reading_of: Callable[[str], str]
) -> set[str]:
    """By the dictionary, and with the lines' own kanji read as the lexicon reads them."""
    spelled = transcript
    words = [word for sentence in sentences for word in sentence.words if word.kanji]
    for word in sorted(words, key=lambda word: -len(word.kanji)):
        spelled = spelled.replace(word.kanji, word.reading)
    # Kana is taken as it stands; anything else needs the dictionary.
    spelled = re.sub(f"[^\\W{KANA}]+", lambda run: reading_of(run[0]), spelled)
    return {sounds(reading_of(transcript)), sounds(spelled)}


def _is_or_echoes(heard: str, line: str) -> bool:
    """In a short window Whisper may start the line again, and go on until it is stopped."""
    return len(heard) >= len(line) and (
        heard == line or (len(heard) >= len(line) + 3 and (line * len(heard)).startswith(heard))
    )
