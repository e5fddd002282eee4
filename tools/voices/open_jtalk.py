"""Open JTalk: a dictionary, and a plainer voice that keeps to the sounds it is given."""

import re
from typing import Any

import parselmouth
import pyopenjtalk
from parselmouth.praat import call

from game.japanese.kana import syllables, to_hiragana, to_katakana
from game.japanese.words import Word
from tools.voices.accent import AccentPhrase, Clause, melody
from tools.voices.audio import RATE, Samples, resampled, trimmed
from tools.voices.cast import Voice

_WHISPERED = re.compile("(?<=[デマ])ス$|(?<=.)[スシ](?=[カタテ])")
# Semitones and formant ratio that bring its one voice, a woman's, near Kokoro's man and women.
_AS_MAN, _AS_WOMAN = (-11, 0.86), (-2, 1.0)


def reading_of(text: str) -> str:
    return to_hiragana(str(pyopenjtalk.g2p(text, kana=True))) if text else ""


def accent_of(word: Word) -> int:
    return int(pyopenjtalk.run_frontend(word.kanji or word.text)[0]["acc"])


def say(clause: Clause, voice: Voice) -> Samples:
    nodes = [_node(phrase) for phrase in clause.phrases]
    if clause.mark == "？":
        nodes += pyopenjtalk.run_frontend("ね？", use_vanilla=True)[1:]
    semitones, formant = _AS_MAN if voice.kokoro.startswith("jm") else _AS_WOMAN
    formant *= voice.formant
    samples, rate = pyopenjtalk.synthesize(
        pyopenjtalk.make_label(nodes),
        speed=voice.speed / formant,
        half_tone=semitones + voice.pitch,
    )
    sound = trimmed(resampled(samples, rate * formant))
    return trimmed(_retuned(sound, melody(clause.phrases))) if clause.is_lone_word else sound


def _retuned(samples: Samples, levels: list[float]) -> Samples:
    """The voice peaks a beat late, so a word that should fall, such as わに, would rise."""
    sound = parselmouth.Sound(samples.astype(float), RATE)
    manipulation = call(sound, "To Manipulation", 0.01, 90, 600)
    usual = call(call(manipulation, "Extract pitch tier"), "Get mean (points)", 0, 0)
    tier = call("Create PitchTier", "melody", 0, sound.duration)
    beat = sound.duration / (len(levels) + 0.3)  # Beats are even, but the last is drawn out.
    for at, level in enumerate(levels):
        for part in (0.25, 0.75):
            time = (at + part) * beat
            call(tier, "Add point", time, usual * level * (1 - 0.08 * time / sound.duration))
    call([manipulation, tier], "Replace pitch tier")
    return call(manipulation, "Get resynthesis (overlap-add)").values[0].astype("float32")


def _node(phrase: AccentPhrase) -> Any:
    noun = pyopenjtalk.run_frontend("猫", use_vanilla=True)[0]
    sounds = _WHISPERED.sub(r"\g<0>’", to_katakana(phrase.spoken))
    beats = len(syllables(phrase.spoken))
    return noun | {"pron": sounds, "acc": phrase.accent, "mora_size": beats, "chain_flag": 0}
