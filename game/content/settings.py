"""What the player chose, for every profile on this device."""

from dataclasses import dataclass, field
from typing import Any, Literal

from game.content.reading import structure

Aid = Literal["auto", "on", "off"]
TEXT_SIZES = (100, 115, 130, 150)


@dataclass
class Settings:
    profile: int = 1
    effects: int = 8  # Volumes, from 0 to 10.
    music: int = 6
    voice: int = 10
    romaji: Aid = "auto"
    furigana: Aid = "auto"
    text_size: int = 100  # Per cent.
    motion: Aid = "auto"  # As the system asks, or all of it, or less.
    controls: dict[str, str] = field(default_factory=dict)  # As `Bindings.moved`.

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Settings":
        """What only a newer release knows is left out."""
        known = {name: value for name, value in data.items() if name in cls.__annotations__}
        return structure(cls, known, "the settings")
