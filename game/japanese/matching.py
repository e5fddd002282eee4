"""A pattern for every right way to write some Japanese: kanji, kana and romaji, freely mixed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.japanese.kana import syllables, to_hiragana, vowel
from game.japanese.spellings import SMALL, SPELLINGS

LONG = "^"  # Stands for a macron or a circumflex in normalised text.
_PARTICLE_SOUNDS = {"は": "wa", "へ": "e"}
_LENGTHENS = {"a": "あ", "i": "い", "u": "う", "e": "え", "o": "おう"}


class Part(NamedTuple):
    """A stretch of an answer. Its `reading` may always stand for it; so may any of `written`."""

    reading: str
    written: tuple[str, ...] = ()
    spoken: str = ""  # Where it is known: kana for kana, as pronounced.


def pattern(parts: Sequence[Part]) -> str:
    """Matches text that has been normalised, with katakana folded to hiragana."""
    beats = [beat for part in parts for beat in syllables(to_hiragana(part.reading))]
    sounds = [s for part in parts for s in syllables(to_hiragana(part.spoken or part.reading))]
    result, at = "", 0
    for part in parts:
        end = at + len(syllables(part.reading))
        spelled = "".join(_either(_ways(beats, index, sounds[index])) for index in range(at, end))
        result += _either([spelled, *(re.escape(to_hiragana(text)) for text in part.written)])
        at = end
    return result


def _ways(beats: list[str], index: int, sound: str) -> list[str]:
    beat = beats[index]
    after = beats[index + 1] if index + 1 < len(beats) else ""
    long = next((vowel(before) for before in reversed(beats[:index]) if before != "ー"), "")
    ways = [re.escape(beat), *SPELLINGS.get(beat, ())]
    if beat == "ん":
        # Before a vowel or y, a lone n would be another kana: こんや is not こにゃ.
        lone = "n(?![aiueoy])" if after else "n"
        return [beat, "nn?'", "nn", "xn", lone, "n(?=[ ])", "m(?=[bpm])"]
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
    if beat in _LENGTHENS.get(long, "") and beat and beats[index - 1] != "ー":
        ways += [re.escape(LONG)]
    if beat == "を":
        ways += ["o"]
    if beat in _PARTICLE_SOUNDS and sound != beat:
        ways += [_PARTICLE_SOUNDS[beat]]
    if len(beat) == 2:
        ways += [_either(SPELLINGS[beat[0]]) + _either(SMALL[beat[1]])]
    return ways


def _either(ways: Sequence[str]) -> str:
    return f"(?:{'|'.join(ways)}) ?"
