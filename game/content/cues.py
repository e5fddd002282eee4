"""Reads the tables that are keyed by dungeon event: assets/sounds.toml and assets/hints.toml."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from game.content.reading import ContentError, read_toml, structure
from game.dungeon import events
from game.dungeon.events import Event

T = TypeVar("T")


@dataclass(frozen=True)
class Sound:
    play: list[str]
    volume: float
    gap: float = 0.06
    everywhere: bool = False


class Cues(Generic[T]):
    """Rows named `Event`, `Event.kind` or `Event.hero`."""

    def __init__(self, file: Path, row: type[T]) -> None:
        self.rows = {key: structure(row, each, file, key) for key, each in read_toml(file).items()}
        self.events: set[type[Event]] = set()
        for key in self.rows:
            kind = getattr(events, key.partition(".")[0], None)
            if not (isinstance(kind, type) and issubclass(kind, Event)):
                raise ContentError(file, "there is no such event", key)
            self.events.add(kind)

    def key_for(self, event: Event) -> str | None:
        name = type(event).__name__
        exact = f"{name}.{getattr(event, 'kind', None) or getattr(event, 'hero', '')}"
        return exact if exact in self.rows else name if name in self.rows else None
