"""Records a clip again and again, each time another way, until it is heard right."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.japanese.kana import syllables
from game.japanese.sentence import Sentence
from tools.voices import open_jtalk
from tools.voices.accent import Clause, clauses
from tools.voices.audio import Samples, silence, to_mp3
from tools.voices.cast import Voice
from tools.voices.kokoro import Kokoro
from tools.voices.recogniser import Recogniser
from tools.voices.verdict import is_heard

SHORT = 4
"""Kokoro cannot be left to say a clause of this many beats or fewer."""
PAUSES = {"、": 0.16, "…": 0.45}
FULL_STOP = 0.3


class Take(NamedTuple):
    name: str
    mp3: bytes
    transcript: str
    is_heard: bool


class Studio:
    def __init__(self, workers: int) -> None:
        self._kokoro = Kokoro()
        self._recogniser = Recogniser(workers)

    def record(self, sentence: Sentence, voice: Voice, only: str = "") -> Take:
        """The first take that is heard right, or else the last, with all that was heard."""
        misheard = []
        for name, say in self._ways(sentence, voice).items():
            if only not in ("", name):
                continue
            take = Take(name, to_mp3(say()), "", False)
            for transcript in self._recogniser.transcripts(take.mp3):
                if is_heard(sentence, transcript, open_jtalk.reading_of):
                    return take._replace(transcript=transcript, is_heard=True)
                misheard.append(f"{name}: {transcript}")
        return take._replace(transcript=" | ".join(misheard))

    def _ways(self, sentence: Sentence, voice: Voice) -> dict[str, Callable[[], Samples]]:
        parts = clauses(sentence, open_jtalk.accent_of)
        slower = replace(voice, speed=max(voice.speed * 0.85, 0.5))
        ways: dict[str, Callable[[], Samples]] = {
            "whole": lambda: self._kokoro.line(sentence.spoken, voice, crisp=False),
            "clauses": lambda: self._by_clause(parts, voice),
            "slower": lambda: self._by_clause(parts, slower),
            "jtalk": lambda: open_jtalk.say(parts, voice),
            "jtalk-slower": lambda: open_jtalk.say(parts, slower),
        }
        if any(map(_is_word, parts)):
            del ways["whole"]
        return ways

    def _by_clause(self, parts: list[Clause], voice: Voice) -> Samples:
        sounds = []
        for part in parts:
            if _is_word(part):
                sounds.append(self._kokoro.word(part.phrases, voice))
            else:
                sounds.append(self._kokoro.line(part.spoken + part.mark, voice, crisp=True))
            sounds.append(silence(PAUSES.get(part.mark, FULL_STOP)))
        return np.concatenate(sounds[:-1])


def _is_word(clause: Clause) -> bool:
    """A question keeps Kokoro's melody, because it has to rise."""
    if " " in clause.spoken or clause.mark == "？":
        return False
    return not clause.mark or len(syllables(clause.spoken)) <= SHORT
