"""Follows the quest log to the end of the story, and takes every detour on the way."""

import sys
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress

from game.checks.findings import Fault
from game.story.conditions import count
from game.story.progress import PURSE
from game.story.quests import next_task
from game.story.walkthrough import skip_to, target_of
from tools.proofread.content import Content
from tools.proofread.learner import Learner
from tools.proofread.talking import Talks

_PATIENCE = 40  # Tries at one step of a quest, or repeats of one purchase or job.

Change = frozenset[tuple[str, int | str]]


def walk_faults(content: Content) -> Iterator[Fault]:
    walk = Walk(content)
    finished = walk.through_the_story()
    yield from walk.talks.faults
    for node in content.nodes if finished else ():
        if node not in walk.talks.reached:
            yield content.at_node(node, "unreachable: no way of playing leads here")


class Walk:
    def __init__(self, content: Content) -> None:
        self.talks = Talks(content)
        self._content, self._library = content, content.library
        self._changes: set[Change] = set()
        self._losses: set[tuple[str, Change]] = set()  # Each is tried once in each quest.
        self._stuck: set[str] = set()

    def through_the_story(self) -> bool:
        """The main line picks up no coin and reads no sign, so it has and knows the least."""
        learner = Learner(self._content)
        self.talks.endings(learner.copy())
        self.talks.answer_rightly(learner, Counter())
        stages = [learner.copy(), *(learner.copy() for _ in self._follow(learner, ""))]
        if self._stuck:
            return False
        for stage in stages:
            self._wander(stage)
        self._changes.clear()  # With every town open, old detours may lead somewhere new.
        self._wander(learner)
        return True

    def _follow(self, learner: Learner, detour: str) -> Iterator[None]:
        """Do as the log says, pausing after each errand."""
        progress, quests = learner.progress, self._library.quests
        tries: Counter[str] = Counter()
        errands: Counter[str] = Counter()
        while task := next_task(quests.values(), progress.variables):
            quest, step = task
            errands[step.text + quest.done] += 1
            if errands[step.text + quest.done] > _PATIENCE or step.town not in self._library.places:
                name = next(name for name in quests if quests[name] is quest)
                self._give_up(name, f"{detour}the step “{step.text}” never advances")
                return
            self.talks.meet(learner, target_of(self._library, progress.town, step))
            self.talks.answer_rightly(learner, tries)
            yield
        for name, quest in quests.items():
            if not quest.is_done(progress.variables):
                self._give_up(name, f"{detour}the log is empty, but this quest is not done")
                return

    def _give_up(self, quest: str, cause: str) -> None:
        if quest not in self._stuck:
            self._stuck.add(quest)
            self.talks.faults[Fault(self._content.table_file("quests", quest), quest, cause)] = None

    def _wander(self, start: Learner) -> None:
        """Meet everything in every town within reach. After anything new, look round again."""
        outings = [start]
        for outing in outings:
            arrivals, towns = [outing], {outing.progress.town}
            for learner in arrivals:
                for thing in self._library.script(learner.progress.town).things:
                    for end in self._visit(learner, thing):
                        outings += self._detour(learner, thing, end)
                        if end.progress.town not in towns:
                            towns.add(end.progress.town)
                            arrivals.append(end)

    def _detour(self, before: Learner, thing: str, after: Learner) -> list[Learner]:
        """Show that the story can still be finished. Returns what is new, to look round from."""
        change = _change(before, after)
        if not change:
            return []
        is_new = change not in self._changes
        self._changes.add(change)
        how = f"after {thing} in {before.progress.town}, "
        if self._wealth(after) < self._wealth(before):
            task = next_task(self._library.quests.values(), before.progress.variables)
            if (loss := (task.quest.done if task else "", change)) not in self._losses:
                self._losses.add(loss)
                self._recover(self._repeat(after, thing, -1), how)
        elif is_new:
            self._recover(after, how)
            return [self._repeat(after, thing, +1)]
        return [after] if is_new else []

    def _visit(self, learner: Learner, thing: str) -> list[Learner]:
        visitor = learner.copy()
        self.talks.meet(visitor, thing)
        return self.talks.endings(visitor)

    def _repeat(self, learner: Learner, thing: str, sign: int) -> Learner:
        """Go back to a thing for as long as it gives (+1) or takes (-1) money or items."""

        def score(each: Learner) -> int:
            return sign * self._wealth(each)

        for _ in range(_PATIENCE):
            best = max(self._visit(learner, thing), key=score, default=learner)
            if score(best) <= score(learner):
                break
            learner = best
        return learner

    def _recover(self, learner: Learner, detour: str) -> None:
        """The walk that skips chapters is quick, and will do unless it fails or finds news."""
        progress, quests = learner.copy().progress, self._library.quests.values()
        with suppress(RuntimeError, KeyError):
            for _ in skip_to(self._library, progress, sys.maxsize):
                if progress.node not in self.talks.reached:
                    break
        if not all(quest.is_done(progress.variables) for quest in quests):
            deque(self._follow(learner.copy(), detour), 0)

    def _wealth(self, learner: Learner) -> int:
        return sum(count(learner.progress.variables, n) for n in (PURSE, *self._library.items))


def _change(before: Learner, after: Learner) -> Change:
    old, new = before.progress.variables, after.progress.variables
    return frozenset(
        (name, value - count(old, name) if isinstance(value, int) else value)
        for name, value in new.items()
        if value != old.get(name, 0)
    )
