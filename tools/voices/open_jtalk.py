"""Open JTalk: a dictionary, and a plainer voice that keeps to the sounds it is given."""

import re

import pyopenjtalk

from game.japanese.kana import syllables, to_hiragana, to_katakana
from game.japanese.words import Word
from tools.voices.accent import AccentPhrase, Clause
from tools.voices.audio import Samples, resampled, trimmed
from tools.voices.cast import Voice

_WHISPERED = re.compile("(?<=[デマ])ス$|(?<=.)[スシ](?=[カタテ])")
# Semitones and formant ratio that bring its one voice, a woman's, near Kokoro's man and women.
_AS_MAN, _AS_WOMAN = (-11, 0.86), (-2, 1.0)


def reading_of(text: str) -> str:
    return to_hiragana(pyopenjtalk.g2p(text, kana=True)) if text else ""


def accent_of(word: Word) -> int:
    return int(pyopenjtalk.run_frontend(word.kanji or word.text)[0]["acc"])


def say(clauses: list[Clause], voice: Voice) -> Samples:
    nodes = []
    for clause in clauses:
        nodes += map(_node, clause.phrases)
        nodes += pyopenjtalk.run_frontend(
            "ね？" if clause.mark == "？" else "ね、", use_vanilla=True
        )[1:]
    semitones, formant = _AS_MAN if voice.kokoro.startswith("jm") else _AS_WOMAN
    formant *= voice.formant
    samples, rate = pyopenjtalk.synthesize(
        pyopenjtalk.make_label(nodes),
        speed=voice.speed / formant,
        half_tone=semitones + voice.pitch,
    )
    return trimmed(resampled(samples, rate * formant))


def _node(phrase: AccentPhrase) -> dict[str, object]:
    noun: dict[str, object] = pyopenjtalk.run_frontend("猫", use_vanilla=True)[0]
    sounds = _WHISPERED.sub(r"\g<0>’", to_katakana(phrase.spoken))
    beats = len(syllables(phrase.spoken))
    return noun | {"pron": sounds, "acc": phrase.accent, "mora_size": beats, "chain_flag": 0}
