"""What a floor is made of. `docs/floors.md` explains each part."""

from collections.abc import Container, Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.dungeon.level import Level
from game.dungeon.stats import Stats
from game.japanese.lexicon import Lexicon
from game.story.dialog import Say
from game.story.keep.rooms import Room

if TYPE_CHECKING:
    from game.story.keep.stage import Stage

Script = Generator[None, None, None]  # Yields once for each sixtieth of a second.


@dataclass(frozen=True)
class Beat:
    """One thing that happens in a room. Its fields are its keys in a floor's file."""

    def play(self, stage: "Stage") -> Script:
        raise NotImplementedError

    def lines(self) -> Iterator[Say]:
        """Everything that it can say."""
        return iter(())

    def word_ids(self) -> list[str]:
        """The words that it names."""
        return []

    def hordes(self) -> list[str]:
        """The monsters that it names, each written as `pour` takes them."""
        return []

    def faults(self, stats: Stats) -> Iterator[str]:
        """Whatever else would keep it from being played."""
        return iter(())


def unknown(what: str, names: Iterable[str], known: Container[str]) -> Iterator[str]:
    return (f"there is no {what} called {name!r}" for name in names if name not in known)


@dataclass(frozen=True)
class Spell:
    effect: str = "blast"
    sound: str = "magic"
    count: int = 1
    seconds: float = 0.0
    mishap: Literal["bonk", "sit", "trample"] = "bonk"


@dataclass(frozen=True)
class Spoils:
    drops: dict[str, int]
    bursts: dict[str, float]
    fan_seconds: float


@dataclass(frozen=True)
class Scenery:
    """A picture that only stands there, `at` a column and row of the level."""

    art: str
    at: tuple[float, float]
    size: float = 1.0


@dataclass(frozen=True)
class Floor:
    name: str
    theme: str
    music: str
    words: list[str]
    folders: list[str] = field(default_factory=list)
    immortal: bool = False
    health: float = 0.0
    scenery: list[Scenery] = field(default_factory=list)
    rooms: list[list[Beat]] = field(default_factory=list)

    def beats(self) -> Iterator[Beat]:
        return (beat for room in self.rooms for beat in room)


class Keep(NamedTuple):
    """A floor with all that it takes to play it."""

    floor: Floor
    level: Level
    rooms: list[Room]
    stats: Stats
    lexicon: Lexicon
    spells: Mapping[str, Spell]
    spoils: Spoils
