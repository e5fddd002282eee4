"""What the player chose, for every profile on this device."""

from dataclasses import dataclass
from typing import Literal

Aid = Literal["auto", "on", "off"]
AIDS: tuple[Aid, ...] = ("auto", "on", "off")


@dataclass
class Settings:
    profile: int = 1
    effects: int = 8  # Volumes, from 0 to 10.
    music: int = 6
    voice: int = 10
    romaji: Aid = "auto"
    furigana: Aid = "auto"
