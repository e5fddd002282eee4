"""How much reviewing the town asks for: a few short errands a day, however much is due."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import takewhile

from game.japanese.memory import Memory, Skill, study_day
from game.story.conditions import apply, count
from game.story.progress import PURSE, Variables
from game.story.quests import Task
from game.story.references import Speaker
from game.town.entities import Entity

LENGTH = 3  # Questions in an errand.
DAILY = 18  # Questions in a study day,
SECOND_CHANCES = 6  # and how many more there may be for what has just been missed.
WAGE = 10  # Yen for a question, and as much again for getting it at the first try.
_REST = 120  # Seconds between errands.
_DAY, _ASKED, _LAST = "errand-day", "errand-questions", "errand-time"


def asked_today(variables: Variables, now: datetime) -> int:
    return count(variables, _ASKED) if variables.get(_DAY) == study_day(now) else 0


def wanted(memory: Memory, variables: Variables, now: datetime) -> tuple[Iterable[Skill], int]:
    """What the next errand may ask about, neediest first, and how many questions it may have."""
    asked = asked_today(variables, now)
    if abs(now.timestamp() - count(variables, _LAST)) < _REST or asked >= DAILY + SECOND_CHANCES:
        return [], 0
    due = memory.due(now)
    if asked < DAILY:
        return due, min(LENGTH, DAILY - asked)
    missed = takewhile(lambda skill: memory.just_missed(skill, now), due)
    return missed, min(LENGTH, DAILY + SECOND_CHANCES - asked)


def settle(variables: Variables, now: datetime, first_try: bool) -> int:
    """Count one finished question, and pay for it. Returns the yen."""
    wage = WAGE * (1 + first_try)
    variables[_ASKED] = asked_today(variables, now) + 1
    variables[_DAY], variables[_LAST] = study_day(now), int(now.timestamp())
    apply(f"{PURSE}+={wage}", variables)
    return wage


def free_to_ask(
    people: Iterable[Entity], cast: Mapping[str, Speaker], tasks: list[Task]
) -> list[Entity]:
    """Those who are themselves, at ease, and not wanted by a quest. Nobody, during the opening."""
    if any(task.quest.chapter == 0 for task in tasks):
        return []
    busy = {task.step.target for task in tasks}
    return [
        person
        for person in people
        if (speaker := cast.get(person.id))
        and speaker.asks
        and person.id not in busy
        and person.talker
        and person.figure
        and person.figure.look == speaker.figure
        and person.figure.pose in ("idle", "sit")
    ]
