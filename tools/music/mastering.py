"""Mixing, loudness and MP3 encoding."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

import numpy as np
import pyloudnorm
import soundfile
from numpy.typing import NDArray
from scipy import signal

from tools.commands import require, run

Samples: TypeAlias = NDArray[np.float64]

RATE = 32000
KNEE, CEILING = 0.5, 0.8  # MP3 overshoots, so peaks stay well short of 1.
RUMBLE_HZ = 50
BLOCK_SECONDS = 0.1  # Shorter than the standard's 0.4, which a click would not fill.


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def gain(db: float) -> float:
    return float(10 ** (db / 20))


def mix(sounds: Sequence[tuple[float, Samples]]) -> Samples:
    """The sum of sounds that each start at their own second."""
    length = max(frames(at) + len(sound) for at, sound in sounds)
    total = np.zeros((length, *sounds[0][1].shape[1:]))
    for at, sound in sounds:
        total[frames(at) : frames(at) + len(sound)] += sound
    return total


def at_loudness(sound: Samples, lufs: float) -> Samples:
    """The sound without rumble, as loud as asked over the time that it is heard."""
    clean = signal.sosfilt(signal.butter(2, RUMBLE_HZ, "high", fs=RATE, output="sos"), sound, 0)
    clean /= np.abs(clean).max()
    padded = mix([(0, clean), (BLOCK_SECONDS, np.zeros_like(clean[:1]))])
    measured = pyloudnorm.Meter(RATE, block_size=BLOCK_SECONDS).integrated_loudness(padded)
    levelled: Samples = clean * gain(lufs - measured)
    return levelled


def faded(sound: Samples, seconds: float) -> Samples:
    """The sound, dying away over its last seconds."""
    left = np.arange(len(sound))[::-1] / frames(seconds)
    result: Samples = (sound.T * np.minimum(left, 1) ** 2).T
    return result


def write_mp3(sound: Samples, file: Path) -> None:
    """Round off the highest peaks and encode at 64 kbit/s."""
    over = np.maximum(np.abs(sound) - KNEE, 0) / (CEILING - KNEE)
    limited = np.clip(sound, -KNEE, KNEE) + np.sign(sound) * (CEILING - KNEE) * np.tanh(over)
    lame = require("lame", "Install the lame package.")
    file.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        wave = Path(folder, "master.wav")
        soundfile.write(wave, limited, RATE)
        run(lame, "--quiet", "-b", "64", "--resample", str(RATE // 1000), wave, file)
