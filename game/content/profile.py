"""One player's saved game."""

from dataclasses import asdict, dataclass, field
from typing import Any

from game.content.reading import structure
from game.story.progress import Progress

SAVE_VERSION = 1


@dataclass
class Profile:
    story: Progress = field(default_factory=Progress)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Profile":
        return cls(structure(Progress, data.get("story", {}), "the save"))

    def to_data(self) -> dict[str, Any]:
        return {"story": asdict(self.story)}
