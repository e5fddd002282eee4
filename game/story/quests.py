"""Quests, and what to do next."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.story.conditions import holds
from game.story.progress import Variables


@dataclass(frozen=True)
class QuestStep:
    text: str
    town: str
    target: str
    when: str = ""
    repeat: str = ""  # Where finding the target is the test, the dialog that gives the directions.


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


class Task(NamedTuple):
    """An open quest, and what to do in it."""

    quest: Quest
    step: QuestStep


def open_tasks(quests: Iterable[Quest], variables: Variables) -> Iterator[Task]:
    return (Task(quest, step) for quest in quests if (step := quest.step(variables)))


def next_task(quests: Iterable[Quest], variables: Variables) -> Task | None:
    return next(open_tasks(quests, variables), None)
