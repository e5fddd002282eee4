"""One player's saved game."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from game.content.arcade_save import ArcadeSave
from game.content.reading import ContentError, structure
from game.japanese.memory import Memory
from game.story.progress import Progress

SAVE_VERSION = 1
SAVE_SUFFIX = ".kotoba"
PROFILES = (1, 2, 3)


@dataclass
class Profile:
    story: Progress = field(default_factory=Progress)
    memory: Memory = field(default_factory=Memory)
    arcade: ArcadeSave = field(default_factory=ArcadeSave)
    daily: dict[str, str] = field(default_factory=dict)  # Each day's marks, as `Tally` has them.
    words: dict[str, Sequence[str]] = field(default_factory=dict)  # From lists: markup, meaning.

    @property
    def is_blank(self) -> bool:
        return self == Profile()

    @property
    def summary(self) -> str:
        if self.is_blank:
            return "A new game"
        return (
            f"{self.story.town.replace('-', ' ').title()}, {len(self.memory.names('word'))} words"
        )

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Profile":
        try:
            return cls(
                story=structure(Progress, data.get("story", {}), "the save"),
                memory=Memory.from_data(data.get("memory", {})),
                arcade=structure(ArcadeSave, data.get("arcade", {}), "the save"),
                daily=dict(data.get("daily", {})),
                words={key: _frozen(row) for key, row in dict(data.get("words", {})).items()},
            )
        except (TypeError, ValueError, AttributeError) as error:
            raise ContentError("the save", str(error)) from error

    def to_data(self) -> dict[str, Any]:
        return {
            "story": asdict(self.story),
            "memory": self.memory.to_data(),
            "arcade": asdict(self.arcade),
            "daily": dict(self.daily),
            "words": dict(self.words),
        }


def _frozen(row: Any) -> Any:
    """What cannot change need not be encoded anew at each save."""
    return tuple(row) if isinstance(row, list) else row
