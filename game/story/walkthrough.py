"""Plays the story's main line unseen, for one who starts at a later chapter."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Protocol

from game.story.conditions import apply, count
from game.story.conversation import Conversation
from game.story.dialog import PLAYER, SPOKEN_KINDS, Answer, Ask, Node, Say, Step, Travel
from game.story.geography import Place, way_to
from game.story.progress import PURSE, Progress, Variables
from game.story.quests import Quest, QuestStep, next_task
from game.story.roles import Role, Script, taken_flag

_MOST_ERRANDS = _MOST_STEPS = 2000


class Book(Protocol):
    """The story's content."""

    @property
    def quests(self) -> Mapping[str, Quest]: ...

    @property
    def places(self) -> Mapping[str, Place]: ...

    def script(self, town: str) -> Script: ...

    def node(self, full_id: str) -> Node | None: ...


def target_of(book: Book, here: str, step: QuestStep) -> str:
    """What to walk up to next, which may be the way to another town."""
    return step.target if here == step.town else way_to(book.places, here, step.town)


def walk_up_to(book: Book, progress: Progress, thing: str) -> Role | None:
    """Pick a thing up or open its dialog. None if it is not there."""
    written = book.script(progress.town).things.get(thing)
    role = written.now(progress.variables) if written else None
    taken = taken_flag(progress.town, thing)
    if role is None or role.hidden or (role.pickup and progress.variables.get(taken)):
        return None
    if role.pickup:
        apply(f"{role.pickup} {taken}", progress.variables)
    progress.node, progress.step = role.talk, 0
    return role


def can_give(ask: Ask, answer: Answer, variables: Variables) -> bool:
    """Whether the player holds the item or the money that an answer takes."""
    if ask.kind == "pay":
        return answer.text.isdecimal() and count(variables, PURSE) >= int(answer.text)
    return ask.kind != "give" or count(variables, answer.text) > 0


def good_answer(ask: Ask, progress: Progress, tries: Counter[str]) -> Answer | None:
    """`tries` makes each return to a free choice take the next answer."""
    fitting = (answer for answer in ask.answers if answer.right or not ask.wanted)
    good = [answer for answer in fitting if can_give(ask, answer, progress.variables)]
    tries[progress.node] += 1
    return good[(tries[progress.node] - 1) % len(good)] if good else None


def skip_to(book: Book, progress: Progress, chapter: int) -> Iterator[Step]:
    """Finish every quest before a chapter, yielding all that the player would have been shown."""
    tries: Counter[str] = Counter()
    for _ in range(_MOST_ERRANDS):
        yield from _talk(book.node, progress, tries)
        if progress.town not in progress.visited:
            progress.visited.append(progress.town)
        task = next_task(book.quests.values(), progress.variables)
        if task is None or task.quest.chapter >= chapter:
            return
        walk_up_to(book, progress, target_of(book, progress.town, task.step))
    raise RuntimeError(f"the story never reaches chapter {chapter}")


def _talk(
    find: Callable[[str], Node | None], progress: Progress, tries: Counter[str]
) -> Iterator[Step]:
    conversation = Conversation(find, progress)
    for _ in range(_MOST_STEPS):
        if not (step := conversation.current()):
            return
        if not isinstance(step, Ask):
            yield step
            progress.town = step.travel if isinstance(step, Travel) else progress.town
            conversation.advance()
        elif answer := good_answer(step, progress, tries):
            if step.kind in SPOKEN_KINDS:
                yield Say(PLAYER, answer.text, answer.en)
            conversation.answer(step, answer)
        else:
            conversation.begin("")
    raise RuntimeError(f"the dialog {progress.node} never ends")
