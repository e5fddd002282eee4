"""The small tables that dialogs refer to by id."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Line:
    say: str
    en: str


@dataclass(frozen=True)
class Speaker:
    name: str
    figure: str = ""
    # For errands: calling the player over, and answering a right and a wrong try.
    asks: Line | None = None
    thanks: Line | None = None
    oops: Line | None = None


@dataclass(frozen=True)
class Item:
    word: str


@dataclass(frozen=True)
class GrammarPoint:
    title: str
    note: str
    example: str
    en: str
    words: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Moment:
    picture: str
    text: str


@dataclass(frozen=True)
class Chapter:
    title: str
    town: str
    teaches: str
    recap: list[Moment]
