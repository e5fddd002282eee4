"""One player's saved game."""

from dataclasses import asdict, dataclass, field
from typing import Any

from game.content.arcade_save import ArcadeSave
from game.content.reading import structure
from game.japanese.memory import Memory
from game.story.progress import Progress

SAVE_VERSION = 1


@dataclass
class Profile:
    story: Progress = field(default_factory=Progress)
    memory: Memory = field(default_factory=Memory)
    arcade: ArcadeSave = field(default_factory=ArcadeSave)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Profile":
        return cls(
            story=structure(Progress, data.get("story", {}), "the save"),
            memory=Memory.from_data(data.get("memory", {})),
            arcade=structure(ArcadeSave, data.get("arcade", {}), "the save"),
        )

    def to_data(self) -> dict[str, Any]:
        return {
            "story": asdict(self.story),
            "memory": self.memory.to_data(),
            "arcade": asdict(self.arcade),
        }
