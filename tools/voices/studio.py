"""Records clips again and again, each time another way, until they are heard right."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from game.japanese.kana import syllables
from game.japanese.markup import Run
from game.japanese.sentence import Sentence, Token
from game.japanese.voice import WORD_VOICE
from game.japanese.words import Kind, Word
from tools.voices import open_jtalk
from tools.voices.accent import AccentPhrase, Clause, clauses
from tools.voices.audio import Samples, silence, to_mp3
from tools.voices.cast import KOKORO_VOICES, Voice
from tools.voices.kokoro import Kokoro
from tools.voices.recogniser import Recogniser
from tools.voices.verdict import heard_together, is_heard, is_heard_between
from tools.voices.wanted import Clip, Take

QUICK_WAYS = ("jtalk",)
NATURAL_WAYS = ("kokoro", "kokoro-clauses")
FRAME = ("これわ", "です")
SHORT = 4
"""Kokoro cannot be left to say a clause of this many beats or fewer."""
PAUSES = {" ": 0.1, "、": 0.16, "…": 0.45}
FULL_STOP = 0.3
ROW = 8
"""How many clips are played to the recogniser at once."""
_NOUNS = (Kind.NOUN, Kind.NAME, Kind.PRONOUN, Kind.NUMBER, Kind.NA_ADJECTIVE, Kind.I_ADJECTIVE)
_DESU = (
    Token((Run("です"),), Word("desu", "です", ("is",), Kind.COPULA), "", "です"),
    Token((Run("。"),)),
)


class Studio:
    def __init__(self, voices: Mapping[str, Voice], workers: int) -> None:
        self._voices = voices
        self._workers = workers

    @cached_property
    def _recogniser(self) -> Recogniser:
        return Recogniser(self._workers)

    @cached_property
    def _kokoro(self) -> Kokoro:
        return Kokoro()

    def record(self, clips: Sequence[Clip], ways: Sequence[str]) -> Iterator[Take]:
        """For each clip the first take that is heard right, or else the last."""
        misheard: dict[str, list[str]] = {clip.name: [] for clip in clips}
        asked = {clip.name: clip for clip in clips}
        for way in ways:
            takes = [self.take(clip, way) for clip in clips]
            clips = []
            for take, is_right in zip(takes, self._hear_together(takes), strict=True):
                clip = asked[take.clip.name]
                heard = "" if is_right else self._hear_alone(take, misheard[take.clip.name])
                if heard is not None:
                    yield take._replace(clip=clip, transcript=heard, is_heard=True)
                elif way == ways[-1]:
                    yield take._replace(clip=clip, transcript=" | ".join(misheard[clip.name]))
                else:
                    clips.append(clip)

    def take(self, clip: Clip, way: str) -> Take:
        """A noun that neither engine can say alone is said as 「…です。」"""
        engine, _, carried = way.partition("+")
        token = clip.sentence.tokens[0]
        if carried and clip.speaker == WORD_VOICE and token.word and token.word.kind in _NOUNS:
            clip = clip._replace(sentence=Sentence(clip.sentence.source, ((token, *_DESU),)))
        samples = self._say(clip, engine)
        return Take(clip, way, to_mp3(samples), samples=samples)

    def hear(self, take: Take) -> Take:
        """With its new transcript if it is heard right, or else as it was."""
        heard = self._hear_alone(take, [])
        return take if heard is None else take._replace(transcript=heard, is_heard=True)

    def _hear_together(self, takes: list[Take]) -> list[bool]:
        """A third of the cost of hearing each alone."""
        if len(takes) < 2:
            return [False] * len(takes)
        transcript = next(self._recogniser.transcripts([take.mp3 for take in takes]))
        lines = [take.clip.sentence for take in takes]
        return heard_together(lines, transcript, open_jtalk.reading_of)

    def _hear_alone(self, take: Take, misheard: list[str]) -> str | None:
        for transcript in self._recogniser.transcripts([take.mp3]):
            if is_heard(take.clip.sentence, transcript, open_jtalk.reading_of):
                return transcript
            misheard.append(f"{take.way}: {transcript}")
        return None if " " in take.clip.sentence.spoken else self._hear_framed(take)

    def _hear_framed(self, take: Take) -> str | None:
        """Whisper is poor at a lone word, so it is played again inside 「これは…です」."""
        before, after = self._frame
        for transcript in self._recogniser.transcripts([before, take.mp3, after], pause=0.03):
            if is_heard_between(*FRAME, take.clip.sentence, transcript, open_jtalk.reading_of):
                return transcript
        return None

    @cached_property
    def _frame(self) -> list[bytes]:
        voice = _in_manner(self._voices[WORD_VOICE], "middle")
        parts = (Clause([AccentPhrase(said, 0)], f"{said} ", "") for said in FRAME)
        return [to_mp3(open_jtalk.say(part, voice)) for part in parts]

    def _say(self, clip: Clip, way: str) -> Samples:
        voice, parts = self._voices[clip.speaker], clauses(clip.sentence, open_jtalk.accent_of)
        if way == "kokoro" and not all(map(_is_short, parts)):
            return self._kokoro.line(clip.sentence.spoken, voice, crisp=False)
        engine, _, manner = way.partition("-")
        voice = _in_manner(voice, "slower" if way == "kokoro" else manner)
        if engine == "kokoro":
            sounds = [self._kokoro_clause(part, voice) for part in parts]
        elif manner:
            sounds = [_in_breaths(part, voice) for part in parts]
        else:
            sounds = [open_jtalk.say(part, voice) for part in parts]
        return joined(sounds, [part.mark for part in parts])

    def _kokoro_clause(self, clause: Clause, voice: Voice) -> Samples:
        if _is_short(clause):
            # Given as one long vowel, いいえ comes out as いえ.
            phrases = [p._replace(spoken=p.spoken.replace("いー", "いい")) for p in clause.phrases]
            return self._kokoro.word(phrases, voice)
        return self._kokoro.line(clause.spoken + clause.mark, voice, crisp=True)


def joined(sounds: Sequence[Samples], marks: Sequence[str]) -> Samples:
    """Clauses, with the pause that the mark after each asks for."""
    pauses = (silence(PAUSES.get(mark, FULL_STOP)) for mark in marks)
    return np.concatenate([part for pair in zip(sounds, pauses, strict=True) for part in pair][:-1])


def _in_breaths(clause: Clause, voice: Voice) -> Samples:
    sounds = [open_jtalk.say(breath, voice) for breath in clause.breaths()]
    return joined(sounds, " " * len(sounds))


def _in_manner(voice: Voice, manner: str) -> Voice:
    is_man = voice.kokoro.startswith("jm")
    if manner in KOKORO_VOICES:
        other = Voice(manner, speed=0.8)
        return replace(other, pitch=-6, formant=0.84) if is_man and "jf" in manner else other
    # Open JTalk is clearest between its man and its woman.
    middle = min(voice.pitch + 3, 6) if is_man else max(voice.pitch - 5, -6)
    return {
        "slower": replace(voice, speed=max(voice.speed * 0.87, 0.5)),
        "brisk": replace(voice, speed=min(voice.speed * 1.2, 2), formant=1),
        "middle": replace(voice, pitch=middle, formant=1),
        "small": replace(voice, pitch=max(voice.pitch - 3, -6), formant=1.1),
    }.get(manner, voice)


def _is_short(clause: Clause) -> bool:
    return clause.is_lone_word and (not clause.mark or len(syllables(clause.spoken)) <= SHORT)
