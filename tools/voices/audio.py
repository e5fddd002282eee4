"""Samples in, small MP3s out."""

import io
from typing import Any

import numpy as np
import soundfile
import soxr

Samples = Any  # A one-dimensional float32 array, at RATE unless said otherwise.
RATE = 24_000
LOUDNESS = 0.13
PEAK = 0.89
QUIET = 0.015
_BLOCK = RATE // 100
_32_KBITS = 0.85  # libsndfile maps 0 to 1 onto 160 to 8 kbit/s.


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def resampled(samples: Samples, rate: float, new_rate: float = RATE) -> Samples:
    return soxr.resample(samples.astype(np.float32), rate, new_rate)


def trimmed(samples: Samples) -> Samples:
    """Without the silence at either end, and as loud as every other clip."""
    blocks = samples[: len(samples) // _BLOCK * _BLOCK].reshape(-1, _BLOCK)
    levels = blocks.std(axis=1)
    first, last = np.flatnonzero(levels > QUIET * levels.max())[[0, -1]]
    kept = blocks[max(first - 1, 0) : last + 3].flatten()
    fade = np.linspace(0, 1, _BLOCK)
    kept[:_BLOCK] *= fade
    kept[-_BLOCK:] *= fade[::-1]
    speech = levels[levels > 0.2 * levels.max()].mean()
    return kept * min(LOUDNESS / speech, PEAK / abs(kept).max())


def to_mp3(samples: Samples) -> bytes:
    file = io.BytesIO()
    padded = np.concatenate([silence(0.02), samples, silence(0.04)])
    soundfile.write(
        file, padded, RATE, format="MP3", bitrate_mode="CONSTANT", compression_level=_32_KBITS
    )
    return file.getvalue()


def from_mp3(mp3: bytes, rate: int) -> Samples:
    return resampled(soundfile.read(io.BytesIO(mp3))[0], RATE, rate)
