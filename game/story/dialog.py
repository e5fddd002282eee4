"""What a dialog graph is made of. `docs/writing.md` explains each part."""

from dataclasses import dataclass, field
from typing import Literal

from game.town.entities import PLAYER as PLAYER

NARRATOR = "narrator"
GAP = "＿"  # Where a character has been stolen.


@dataclass(frozen=True)
class Say:
    who: str
    say: str
    en: str
    pose: str = ""
    picture: str = ""
    listen: bool = False


@dataclass(frozen=True)
class Tell:
    tell: str
    rest: bool = False  # It offers a break, so the tutor need not.


@dataclass(frozen=True)
class Act:
    act: str
    pose: str = ""
    walk: str = ""
    face: str = ""
    think: str = ""


@dataclass(frozen=True)
class Set:
    set: str


@dataclass(frozen=True)
class TeachKana:
    kana: str
    word: str


@dataclass(frozen=True)
class Note:
    note: str


@dataclass(frozen=True)
class Learned:
    learned: str


@dataclass(frozen=True)
class Recall:
    recall: str
    right: bool


@dataclass(frozen=True)
class Sound:
    sound: str


@dataclass(frozen=True)
class Wait:
    wait: float


@dataclass(frozen=True)
class Touch:
    touch: str


@dataclass(frozen=True)
class Look:
    camera: str


@dataclass(frozen=True)
class Effect:
    effect: Literal["puff", "sparkle", "shake", "flood", "pluck", "health"]
    at: str = PLAYER


@dataclass(frozen=True)
class Travel:
    travel: str
    at: str = ""


@dataclass(frozen=True)
class Show:
    show: Literal["placement", "credits"]


@dataclass(frozen=True)
class Floor:
    floor: str


Step = (
    Say | Tell | Act | Set | TeachKana | Note | Learned | Recall
    | Sound | Wait | Touch | Look | Effect | Travel | Show | Floor
)  # fmt: skip

AskKind = Literal["reply", "pick", "tiles", "type", "give", "pay"]
SPOKEN_KINDS = ("reply", "tiles", "type")


@dataclass(frozen=True)
class Answer:
    text: str
    next: str = ""
    right: bool = False
    en: str = ""
    when: str = ""


@dataclass(frozen=True)
class Ask:
    kind: AskKind
    answers: list[Answer]
    otherwise: str = ""
    tiles: list[str] = field(default_factory=list)
    frame: str = ""
    cue: str = ""
    picture: str = ""
    tests: str = ""
    keeps: str = ""  # A variable, given the picture of any noun that is typed unforeseen.

    @property
    def wanted(self) -> Answer | None:
        """The first right answer; None for a free choice."""
        return next((answer for answer in self.answers if answer.right), None)


@dataclass(frozen=True)
class Branch:
    when: str
    next: str


@dataclass(frozen=True)
class Node:
    """Every `next` in it is a full id: `FILE/NODE`."""

    steps: list[Step] = field(default_factory=list)
    ask: Ask | None = None
    branch: list[Branch] = field(default_factory=list)
    next: str = ""

    def links(self) -> list[str]:
        ways = [self.next, *(branch.next for branch in self.branch)]
        if self.ask:
            ways += [self.ask.otherwise, *(answer.next for answer in self.ask.answers)]
        return [way for way in ways if way]
