"""A state machine declared as one table."""

from collections.abc import Mapping
from typing import Generic, TypeVar

S = TypeVar("S")
T = TypeVar("T")


class Machine(Generic[S, T]):
    def __init__(self, table: Mapping[tuple[S, T], S], state: S) -> None:
        self._table = table
        self.state = state

    def fire(self, trigger: T) -> bool:
        """Follow the table, and return whether it allows this trigger in this state."""
        allowed = (self.state, trigger) in self._table
        if allowed:
            self.state = self._table[self.state, trigger]
        return allowed
