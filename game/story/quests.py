"""Quests, and what to do next."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.story.conditions import holds
from game.story.progress import Variables


@dataclass(frozen=True)
class QuestStep:
    text: str
    town: str
    target: str
    when: str = ""


@dataclass(frozen=True)
class Quest:
    chapter: int
    title: str
    done: str
    steps: list[QuestStep]
    when: str = ""

    def is_done(self, variables: Variables) -> bool:
        return holds(self.done, variables)

    def step(self, variables: Variables) -> QuestStep | None:
        """None unless the quest is open."""
        if self.is_done(variables) or not holds(self.when, variables):
            return None
        return next((step for step in self.steps if holds(step.when, variables)), None)


def next_step(quests: Iterable[Quest], variables: Variables) -> tuple[Quest, QuestStep] | None:
    """The first open quest, and what to do in it."""
    return next(((quest, step) for quest in quests if (step := quest.step(variables))), None)
