"""What a floor tells the scene that plays it: grades, sounds and bursts."""

from typing import Literal, NamedTuple

from game.japanese.words import Word

BurstKind = Literal["puff", "sparkle", "blast", "ink", "water"]


class Graded(NamedTuple):
    """A deliberate first try."""

    words: list[Word]
    producing: bool
    right: bool
    aided: bool


class Noise(NamedTuple):
    sound: str


class Spoken(NamedTuple):
    word: Word


class Burst(NamedTuple):
    kind: BurstKind
    x: float
    y: float
    tiles: float


class RoomEntered(NamedTuple):
    room: int


Report = Graded | Noise | Spoken | Burst | RoomEntered
