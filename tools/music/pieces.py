"""A score rendered to an MP3 that loops without a seam."""

from pathlib import Path

import numpy as np
import soundfile

from tools.commands import BuildError
from tools.music.mastering import RATE, Samples, at_loudness, faded, frames, mix, write_mp3
from tools.music.sampler import play
from tools.music.score import Score

ENDING_SECONDS = 1.5
OVERLAP_SECONDS = 1.0
MARGIN_SECONDS = 0.2  # Decoders disagree about both ends of an MP3.
SEAM_SECONDS = 0.004


def write_piece(score: Score, file: Path) -> None:
    stems = []
    for name, notes in score.arrange().items():
        if not notes:
            raise BuildError(f"The part {name} never plays.")
        part = score.parts[name]
        stems.append((0.0, at_loudness(play(part, notes, score.bar_seconds), part.db)))
    whole = at_loudness(mix(stems), score.lufs)
    if score.loops:
        write_mp3(_wrapped(whole, frames(score.seconds)), file)
    else:
        write_mp3(faded(whole[: frames(score.seconds + ENDING_SECONDS)], ENDING_SECONDS), file)


def find_loop(score: Score, file: Path) -> tuple[float, float]:
    """The two moments, one pass apart, at which the decoded file is most alike."""
    decoded = soundfile.read(file)[0]
    period, first = frames(score.seconds), frames(MARGIN_SECONDS)
    starts = np.arange(first, frames(OVERLAP_SECONDS - MARGIN_SECONDS))
    mismatch = np.square(decoded[starts] - decoded[starts + period]).sum(axis=1)
    window = frames(SEAM_SECONDS)
    start = first + window // 2 + int(np.convolve(mismatch, np.ones(window), "valid").argmin())
    return start / RATE, (start + period) / RATE


def _wrapped(whole: Samples, period: int) -> Samples:
    """One pass with its tail ringing over its opening, and then that opening again."""
    cycle = mix([(0, whole[:period]), (0, whole[period:])])
    return np.concatenate([cycle, cycle[: frames(OVERLAP_SECONDS)]])
