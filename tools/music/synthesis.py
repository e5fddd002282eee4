"""A recipe rendered to samples."""

from collections.abc import Sequence

import numpy as np
from scipy import signal

from tools.music.mastering import RATE, Samples, at_loudness, faded, frames, gain, mix
from tools.music.notation import read_line
from tools.music.recipe import Layer, Phrase, Recipe
from tools.music.sampler import play
from tools.music.score import Part

# Each partial's frequency ratio, strength, and how much sooner than the first it dies.
PARTIALS: dict[str, list[tuple[float, float, float]]] = {
    "sine": [(1, 1, 0)],
    "reed": [(1, 1, 0), (2, 0.25, 0), (3, 0.3, 1), (5, 0.1, 2)],
    "wood": [(1, 1, 0), (2.57, 0.55, 5), (4.2, 0.3, 10), (6.3, 0.12, 18)],
    "metal": [(1, 1, 0), (1.51, 0.45, 1), (2.76, 0.55, 2), (4.07, 0.25, 4), (5.4, 0.2, 6)],
}
FORMANTS: dict[str, tuple[float, ...]] = {
    "a": (780, 1200, 2600),
    "i": (300, 2250, 3000),
    "u": (340, 1150, 2300),
    "e": (490, 1880, 2550),
    "o": (480, 820, 2550),
}
FORMANT_SHAPES = ((1.0, 90), (0.7, 120), (0.35, 170))  # Strength, and half-width in hertz.
HIGHEST_HZ = 10000
HIGHEST_VOICE_HZ = 5000
JITTER, JITTERS_PER_SECOND = 0.015, 90
NOISE_WINDOW = 256


def render_effect(recipe: Recipe) -> Samples:
    sounds = [(phrase.at, _scaled(_phrase(phrase), phrase.db)) for phrase in recipe.phrases]
    for seed, layer in enumerate(recipe.layers):
        chance = np.random.default_rng(seed)
        for repeat, at in enumerate(layer.at):
            sound = _source(layer, 2 ** (repeat * layer.step / 12), chance) * _envelope(layer)
            sounds.append((at, _scaled(sound, layer.db)))
    return at_loudness(mix(sounds), recipe.lufs)


def _scaled(sound: Samples, db: float) -> Samples:
    return sound * (gain(db) / float(np.abs(sound).max()))


def _phrase(phrase: Phrase) -> Samples:
    part = Part(phrase.instrument, hold=2, reverb=0.25)
    sound = play(part, read_line(phrase.notes), phrase.seconds).mean(axis=1)
    seconds = phrase.seconds * len(phrase.notes.split("|")) + phrase.ring
    return faded(sound[: frames(seconds)], phrase.ring)


def _curve(points: Sequence[float], count: int) -> Samples:
    """A glide through frequencies, even in pitch."""
    places = np.linspace(0, len(points) - 1, count)
    glide: Samples = np.exp(np.interp(places, np.arange(len(points)), np.log(points)))
    return glide


def _envelope(layer: Layer) -> Samples:
    time = np.arange(frames(layer.seconds)) / RATE
    rise = np.interp(time, [0, layer.attack], [0, 1])
    fall = np.interp(time, [layer.attack, layer.seconds], [1, 0]) ** layer.fall
    pulse = 0.6 + 0.4 * np.cos(2 * np.pi * layer.flutter * time)
    return faded(rise * fall * pulse, 0.008)


def _source(layer: Layer, transpose: float, chance: np.random.Generator) -> Samples:
    hz = _curve(layer.hz, frames(layer.seconds)) * transpose
    if layer.source == "noise":
        return _noise(hz, layer.width, chance)
    if layer.source == "voice":
        return _voice(hz, layer, chance)
    phase, age = 2 * np.pi * np.cumsum(hz) / RATE, np.linspace(0, 1, len(hz))
    sound = np.zeros(len(hz))
    for ratio, strength, damping in PARTIALS[layer.source]:
        if ratio * hz.max() < HIGHEST_HZ:
            sound += strength * np.sin(ratio * phase) * np.exp(-damping * age)
    return sound


def _noise(hz: Samples, octaves: float, chance: np.random.Generator) -> Samples:
    """Noise in a band whose centre follows `hz`."""
    bins, times, spectrum = signal.stft(chance.normal(size=len(hz)), RATE, nperseg=NOISE_WINDOW)
    centres = np.interp(times * RATE, np.arange(len(hz)), hz)
    distance = np.log2(np.maximum(bins, 1)[:, None] / centres) / octaves
    sound: Samples = signal.istft(spectrum * np.exp(-(distance**2) / 2), RATE)[1]
    return sound[: len(hz)]


def _voice(hz: Samples, layer: Layer, chance: np.random.Generator) -> Samples:
    """The harmonics of an unsteady pitch, shaped by a moving mouth."""
    count = len(hz)
    wobble = 1 + JITTER * chance.normal(size=2 + round(layer.seconds * JITTERS_PER_SECOND))
    hz = hz * _curve(list(wobble), count)
    phase = 2 * np.pi * np.cumsum(hz) / RATE
    tracks = zip(*(FORMANTS[vowel] for vowel in layer.vowel), strict=True)
    formants = [_curve(track, count) * layer.throat for track in tracks]
    voiced, breath = np.zeros(count), np.zeros(count)
    for centre, (strength, width) in zip(formants, FORMANT_SHAPES, strict=True):
        breath += strength * _noise(centre, 0.2, chance)
        for harmonic in range(1, int(HIGHEST_VOICE_HZ / hz.max()) + 1):
            resonance = strength / np.hypot(1, (harmonic * hz - centre) / width)
            voiced += resonance * np.sin(harmonic * phase) / harmonic**0.8
    return _scaled(voiced, 0) * (1 - layer.breath) + _scaled(breath, 0) * layer.breath
