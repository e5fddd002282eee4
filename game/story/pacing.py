"""When to offer a rest from new things. It is only ever an offer."""

from datetime import datetime
from itertools import islice

from game.japanese.memory import Memory

ENOUGH = 15  # New words and characters.
ENOUGH_WHEN_BEHIND = 6
_BEHIND = 60  # Skills overdue by more than a day.
_DAY = 86_400


class Pacing:
    def __init__(self, memory: Memory, now: datetime) -> None:
        self._memory = memory
        self._rested_at = len(memory.met)
        self._behind = len(list(islice(memory.due(now, -_DAY), _BEHIND))) == _BEHIND

    def rest(self) -> None:
        """Count new things afresh."""
        self._rested_at = len(self._memory.met)

    def advice(self) -> str:
        """Asked between dialogs. Empty until enough has been met since the last time."""
        fresh = list(islice(self._memory.met.items(), self._rested_at, None))
        # Kana that follow from a pattern, and grammar notes, come with no line of their own.
        if sum(bool(met.sentence) for _, met in fresh) < (
            ENOUGH_WHEN_BEHIND if self._behind else ENOUGH
        ):
            return ""
        self.rest()
        if self._behind:
            return "Old words are waiting. An errand for a neighbour would help more than new ones."
        return "That was a good handful of new things. Rest here if you like."
