"""What a floor shows, beyond what the dungeon itself holds."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.dungeon.entities import Entity
from game.japanese.words import Word

Place = tuple[float, float]
Motion = Literal["still", "pop", "drop", "float", "spin", "trot", "rise"]
FALL = 0.4  # Seconds that a dropped prop takes to land.


@dataclass(eq=False)
class Prop:
    """A picture in the dungeon. `word` is shown by its picture or meaning.

    `text` is a label, in markup, or with `tile` a floor tile; `lettered` is painted on the art.
    """

    x: float
    y: float
    art: str = ""
    word: Word | None = None
    text: str = ""
    lettered: str = ""
    tile: bool = False
    size: float = 1.0
    lift: float = 0.0  # Tiles above the floor.
    motion: Motion = "pop"
    on: Entity | None = None  # It goes wherever this goes.
    flat: bool = False  # Drawn beneath whatever stands.
    flip: bool = False
    turn: float = 0.0  # Degrees clockwise.
    born: int = 0
    ends: int | None = None

    @property
    def place(self) -> Place:
        return (self.on.x, self.on.y) if self.on else (self.x, self.y)


@dataclass(eq=False)
class Choice:
    """Chosen by stopping at it and confirming, or by a tap. One to `tread` needs only the stop."""

    label: str
    prop: Prop
    word: Word | None = None
    tread: bool = False


@dataclass(eq=False)
class Puzzle:
    """For bots and outside observers: ways to answer, each a series of labels."""

    right: list[str]
    wrong: list[list[str]]
    misses: int = 0


@dataclass(frozen=True)
class Line:
    say: str
    en: str


@dataclass(eq=False)
class Want:
    """What the hero has in mind: a word to find, a sentence to build in `slots`, or a note."""

    word: Word | None = None
    en: str = ""
    art: str = ""  # Beside a note.
    slots: list[str] = field(default_factory=list)


class Shown(NamedTuple):
    text: str  # Markup.
    word: Word | None = None
    en: str = ""


class Correction(NamedTuple):
    chosen: Shown
    wanted: Shown
    ends: int


class Pose(NamedTuple):
    name: str
    since: int
    art: str = ""
    size: float = 1.0


def written(word: Word) -> str:
    """Markup that can be read as no other word."""
    return f"{word.word}{{{word.id}}}"


def shown(word: Word) -> Shown:
    return Shown(written(word), word)
