"""What the player has met, and when each thing should come back, by FSRS.

An item is `word:ID`, `kana:す`, `kanji:日` or `grammar:ID`. Recognising one and producing it are
scheduled apart.
"""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

DAY_TURNS_AT = 4  # In the morning, local time.
REPEAT_GAP = 60  # Seconds within which another try is no evidence.
_FIRST_REVIEW = 180  # Seconds after meeting.
_FIRST_USE = 600  # Seconds after being recognised for sure.
_FRESH = 3600  # Seconds for which a miss is followed up.
_DRIFT = 86_400  # Seconds by which clocks may differ with neither taken for wrong.
_MIDDLING = 5.0  # FSRS's difficulty runs from 1 to 10.
_LEARNING, _REVIEW = 1, 2  # As fsrs.State, which is too slow to import for the title screen.


class Meeting(NamedTuple):
    at: int
    sentence: str
    english: str


class Card(NamedTuple):
    """An FSRS card, with times in seconds since 1970."""

    state: int
    step: int | None
    stability: float
    difficulty: float
    due: int
    last: int


class Skill(NamedTuple):
    item: str
    producing: bool


def study_day(now: datetime) -> str:
    return (now - timedelta(hours=DAY_TURNS_AT)).date().isoformat()


@dataclass
class Memory:
    met: dict[str, Meeting] = field(default_factory=dict)
    recognising: dict[str, Card] = field(default_factory=dict)
    producing: dict[str, Card] = field(default_factory=dict)
    history: dict[str, int] = field(default_factory=dict)  # Items known, by study day.

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Memory":
        return cls(
            {item: Meeting(*row) for item, row in data.get("met", {}).items()},
            {item: Card(*row) for item, row in data.get("recognising", {}).items()},
            {item: Card(*row) for item, row in data.get("producing", {}).items()},
            dict(data.get("history", {})),
        )

    def to_data(self) -> dict[str, Any]:
        return {name: dict(table) for name, table in vars(self).items()}

    def meet(self, item: str, now: datetime, sentence: str = "", english: str = "") -> None:
        self.met.setdefault(item, Meeting(int(now.timestamp()), sentence, english))

    def assume(self, item: str, now: datetime, days: int) -> None:
        """Take an item as known, until it is asked for after so many days."""
        self.meet(item, now)
        if not self.knows(item):
            self.recognising[item] = _untried(_REVIEW, None, now, days)

    def put_off(self, item: str, now: datetime, days: int) -> None:
        """Leave a first review for so many days. One right answer will then make it known."""
        self.recognising.setdefault(item, _untried(_LEARNING, 1, now, days))

    def has_met(self, item: str) -> bool:
        return item in self.met

    def knows(self, item: str) -> bool:
        """Whether it has been recalled often enough to leave the learning steps, and not lost."""
        cards = self.recognising.get(item), self.producing.get(item)
        return any(card and card.state == _REVIEW for card in cards)

    def known(self) -> set[str]:
        tables = self.recognising, self.producing
        return {item for table in tables for item, card in table.items() if card.state == _REVIEW}

    def names(self, kind: str) -> list[str]:
        """The met words, kana, kanji or grammar points, oldest first."""
        prefix = f"{kind}:"
        return [item[len(prefix) :] for item in self.met if item.startswith(prefix)]

    def has_mastered(self, skill: Skill) -> bool:
        card = self._card(skill)
        return card is not None and card.state == _REVIEW

    def just_missed(self, skill: Skill, now: datetime) -> bool:
        card = self._card(skill)
        return card is not None and card.step == 0 and abs(now.timestamp() - card.last) < _FRESH

    def last_active(self) -> int:
        """When something was last met or graded."""
        tables = self.recognising, self.producing
        times = [card.last for table in tables for card in table.values()]
        return max(times + [meeting.at for meeting in self.met.values()], default=0)

    def is_ahead_of(self, now: datetime) -> bool:
        """Whether it holds times that have yet to come, so that a clock is or was wrong."""
        return self.last_active() > now.timestamp() + _DRIFT

    def due(self, now: datetime, ahead: float = 0) -> Iterator[Skill]:
        """Skills due within `ahead` seconds: fresh misses, then the longest overdue.

        Producing an item is first due some time after it is surely recognised.
        """
        moment = now.timestamp()

        def due(noted: int, planned: int) -> float:
            """What a wrong clock has put off is due now, or it might never come back."""
            return moment if noted > moment + _DRIFT else planned

        waiting: list[tuple[float, str, bool]] = []
        for item, meeting in self.met.items():
            card = self.recognising.get(item)
            if card is None:
                waiting.append((due(meeting.at, meeting.at + _FIRST_REVIEW), item, False))
            elif card.state == _REVIEW and item not in self.producing:
                waiting.append((due(card.last, card.last + _FIRST_USE), item, True))
        for producing, table in ((False, self.recognising), (True, self.producing)):
            for item, card in table.items():
                missed = card.step == 0 and card.due <= moment < card.last + _FRESH
                waiting.append((0 if missed else due(card.last, card.due), item, producing))
        heapq.heapify(waiting)  # Only the first few are ever wanted.
        while waiting and waiting[0][0] <= moment + ahead:
            yield Skill(*heapq.heappop(waiting)[1:])

    def due_at(self, item: str, now: datetime) -> float:
        """Seconds until either skill is due; below zero when overdue."""
        cards = self.recognising.get(item), self.producing.get(item)
        first = self.met[item].at + _FIRST_REVIEW if item in self.met else float("inf")
        return min((card.due for card in cards if card), default=first) - now.timestamp()

    def review(self, item: str, producing: bool, right: bool, now: datetime) -> None:
        """Nothing is graded before it has been met, or twice within a minute."""
        cards = self.producing if producing else self.recognising
        card, moment = cards.get(item), int(now.timestamp())
        if item not in self.met or (card and abs(moment - card.last) < REPEAT_GAP):
            return
        cards[item] = _reviewed(card, right, moment)
        self.history[study_day(now)] = len(self.known())

    def _card(self, skill: Skill) -> Card | None:
        return (self.producing if skill.producing else self.recognising).get(skill.item)


def _untried(state: int, step: int | None, now: datetime, days: int) -> Card:
    moment = int(now.timestamp())
    return Card(state, step, days, _MIDDLING, moment + days * 86_400, moment)


def _reviewed(card: Card | None, right: bool, moment: int) -> Card:
    import fsrs

    def time(seconds: int) -> datetime:
        return datetime.fromtimestamp(seconds, UTC)

    before = fsrs.Card(card_id=0, due=time(moment))
    if card:
        # A clock that was set back must not make an interval negative.
        last = time(min(card.last, moment))
        before = fsrs.Card(0, fsrs.State(card.state), card.step, *card[2:4], time(card.due), last)
    # Short steps, so that a missed item comes back within minutes.
    steps = timedelta(minutes=1), timedelta(minutes=3)
    scheduler = fsrs.Scheduler(
        learning_steps=steps, relearning_steps=steps[1:], enable_fuzzing=False
    )
    rating = fsrs.Rating.Good if right else fsrs.Rating.Again
    after, _ = scheduler.review_card(before, rating, time(moment))
    stability, difficulty = round(after.stability or 0, 4), round(after.difficulty or 0, 4)
    return Card(
        int(after.state), after.step, stability, difficulty, int(after.due.timestamp()), moment
    )
