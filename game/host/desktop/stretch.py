"""Slows speech without lowering it: grains are repeated, and joined where the waves agree."""

from array import array
from operator import mul

# In values of 44.1 kHz stereo, where a frame is two values.
GRAIN = 2 * 1100
JOIN = 2 * 260
SEARCH = 2 * 440  # One period of a 100 Hz voice.
STRIDE = 2 * 4


def stretch(sound: bytes, rate: float) -> bytes:
    """16-bit stereo sound, at `rate` times its speed."""
    source = array("h", sound)
    result = source[:GRAIN]
    cut = GRAIN  # Where the source carries on from the end of the result.
    while (ideal := 2 * int(len(result) * rate / 2)) + SEARCH + GRAIN + JOIN <= len(source):
        tail = source[cut : cut + JOIN]
        start = _best_match(source, tail, ideal)
        result.extend(old + (source[start + i] - old) * i // JOIN for i, old in enumerate(tail))
        cut = start + GRAIN
        result.extend(source[start + JOIN : cut])
    return (result + source[cut:]).tobytes()


def _best_match(source: "array[int]", tail: "array[int]", near: int) -> int:
    probe = tail[::STRIDE]
    return max(
        range(near, near + SEARCH, STRIDE),
        key=lambda start: sum(map(mul, probe, source[start : start + JOIN : STRIDE])),
    )
