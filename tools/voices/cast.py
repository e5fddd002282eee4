"""Reads how each speaker sounds."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.content.reading import ContentError
from game.content.tables import Tables

KOKORO_VOICES = ("jf_alpha", "jf_gongitsune", "jf_nezumi", "jf_tebukuro", "jm_kumo")


@dataclass(frozen=True)
class Voice:
    kokoro: str
    speed: float = 1
    pitch: float = 0
    formant: float = 1

    def __post_init__(self) -> None:
        if self.kokoro not in KOKORO_VOICES:
            raise ValueError(f"kokoro must be one of {', '.join(KOKORO_VOICES)}")
        if not (0.5 <= self.speed <= 2 and abs(self.pitch) <= 6 and 0.8 <= self.formant <= 1.25):
            raise ValueError("speed runs from 0.5 to 2, pitch from -6 to 6, formant 0.8 to 1.25")

    @property
    def pitch_ratio(self) -> float:
        return 2 ** (self.pitch / 12)


def read_voices(root: Path, speakers: Iterable[str]) -> dict[str, Voice]:
    tables = Tables(root)
    voices, file = tables.read("voices", Voice), tables.file_of("voices")
    if missing := sorted(set(speakers) - voices.keys()):
        raise ContentError(file, f"no voice for {', '.join(missing)}: add a line for each")
    return voices
