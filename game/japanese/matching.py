"""A pattern for every right way to write some Japanese: kanji, kana and romaji, freely mixed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.japanese.kana import syllables, to_hiragana, vowel
from game.japanese.pronunciation import lengthens
from game.japanese.spellings import SMALL, SPELLINGS

LONG = "^"  # Stands for a macron or a circumflex in normalised text.
_PARTICLE_SOUNDS = {"は": "wa", "へ": "e"}


class Part(NamedTuple):
    """A stretch of an answer. Its `reading` may always stand for it; so may any of `written`."""

    reading: str
    written: tuple[str, ...] = ()
    spoken: str = ""  # Where it is known: kana for kana, as pronounced.


def pattern(parts: Sequence[Part]) -> str:
    """Matches text that has been normalised, with katakana folded to hiragana."""
    beats = [beat for part in parts for beat in syllables(to_hiragana(part.reading))]
    sounds = [
        sound
        for part in parts
        for sound in syllables(part.spoken) or [""] * len(syllables(part.reading))
    ]
    result, at = "", 0
    for part in parts:
        end = at + len(syllables(part.reading))
        spelled = "".join(_either(_ways(beats, index, sounds[index])) for index in range(at, end))
        if part.spoken.endswith("っ"):  # The catch that ends あっ has no letter.
            spelled = pattern([Part(part.reading)])
        result += _either([spelled, *(re.escape(to_hiragana(text)) for text in part.written)])
        at = end
    return result


def _ways(beats: list[str], index: int, sound: str) -> list[str]:
    """`sound` is empty where no lexicon has told how the beat is pronounced."""
    beat = beats[index]
    after = beats[index + 1] if index + 1 < len(beats) else ""
    long = next((vowel(before) for before in reversed(beats[:index]) if before != "ー"), "")
    ways = [re.escape(beat), *SPELLINGS.get(beat, ())]
    if beat == "ん":
        # Before a vowel or y, a lone n would be another kana: こんや is not こにゃ.
        lone = "n(?![aiueoy])" if after else "n"
        return [beat, "nn?'", "nn", "xn", lone, "m(?=[bpm])"]
    if beat == "っ":
        doubled = {way[0] for way in SPELLINGS.get(after, ())} - set("aiueon")
        return [
            *ways,
            *(f"{c}(?={c})" for c in sorted(doubled)),
            "t(?=ch)",
            *([] if after else [""]),
        ]
    if beat == "ー":
        return [beat, "-", re.escape(LONG), long]
    if index and lengthens(beats[index - 1], beat) and sound in ("", "ー"):
        ways += [re.escape(LONG), long]  # とう is tō in Hepburn, and too in many textbooks.
    if beat == "を":
        ways += ["o"]
    if index and beat in _PARTICLE_SOUNDS and not sound:
        # Whoever writes it as a word of its own has taken it for the particle.
        ways += [f"(?<= ){_PARTICLE_SOUNDS[beat]}(?= |$)"]
    elif beat in _PARTICLE_SOUNDS and sound not in ("", beat):
        ways += [_PARTICLE_SOUNDS[beat]]
    if len(beat) == 2:
        ways += [_either(SPELLINGS[beat[0]]) + _either(SMALL[beat[1]])]
    return ways


def _either(ways: Sequence[str]) -> str:
    # No way twice, and no giving a space back: either would double the work at every beat.
    return f"(?:{'|'.join(dict.fromkeys(ways))}) ?+"
