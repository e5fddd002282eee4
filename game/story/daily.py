"""The day's floor: its seed, its words, and the line that tells how it went."""

from collections.abc import Container
from dataclasses import dataclass, field
from datetime import date

from game.japanese.words import Word
from game.story.keep.reports import Graded
from game.story.reviews import BOUND
from game.story.tutor import Tutor

FEWEST_WORDS = 5
_MOST_WORDS = 10
RIGHT, HELPED, MISSED = "o", "?", "x"
_SQUARES = {RIGHT: "\U0001f7e9", HELPED: "\U0001f7e8", MISSED: "\U0001f7e5"}


@dataclass
class Tally:
    """First tries on one floor, falls and all."""

    marks: str = ""
    missed: dict[str, Word] = field(default_factory=dict)

    def add(self, graded: Graded) -> None:
        self.marks += MISSED if not graded.right else HELPED if graded.aided else RIGHT
        if not graded.right:
            self.missed |= {word.id: word for word in graded.words if word.kind not in BOUND}


def seed_of(day: date) -> int:
    return day.toordinal()


def neediest_words(tutor: Tutor, listed: Container[str]) -> list[Word]:
    """Those due, and then those due soonest. Words `listed` were taught whole, kana or no kana."""
    met = (word for word in tutor.met_words() if word.kind not in BOUND)
    return tutor.weakest(w for w in met if w.id in listed or tutor.can_read(w))[:_MOST_WORDS]


def score(marks: str) -> str:
    return f"{len(marks) - marks.count(MISSED)}/{len(marks)}"


def result_line(title: str, marks: str) -> str:
    """It gives away no word."""
    return f"Kotoba Keep · {title} · {score(marks)} {''.join(_SQUARES[mark] for mark in marks)}"
