"""Walks a dialog graph. Its place is kept in the progress, so a reload carries on from there."""

from collections.abc import Callable
from dataclasses import replace

from game.story.conditions import apply, holds
from game.story.dialog import Answer, Ask, Node, Say, Set, Step
from game.story.progress import PURSE, Progress

_MOST_JUMPS = 200


class Conversation:
    def __init__(self, find: Callable[[str], Node | None], progress: Progress) -> None:
        self._find = find
        self._progress = progress
        self._asked: set[str] = set()

    def begin(self, node: str) -> None:
        self._progress.node, self._progress.step = node, 0

    def current(self) -> Step | Ask | None:
        """What is to be shown or done now, having made any changes on the way. None is the end."""
        progress = self._progress
        for _ in range(_MOST_JUMPS):
            # A saved node that a later release has dropped just ends the dialog.
            node = self._find(progress.node) if progress.node else None
            if node is None:
                self.begin("")
                return None
            if progress.step < len(node.steps):
                step = node.steps[progress.step]
                if not isinstance(step, Set):
                    return step
                apply(step.set, progress.variables)
                self.advance()
            elif node.ask:
                offered = [a for a in node.ask.answers if holds(a.when, progress.variables)]
                return replace(node.ask, answers=offered)
            else:
                ways = (way.next for way in node.branch if holds(way.when, progress.variables))
                self.begin(next(ways, node.next))
        raise RuntimeError(f"the dialog {progress.node} goes round without saying anything")

    def advance(self) -> None:
        self._progress.step += 1

    @property
    def question(self) -> Say | None:
        """The line that the node's ask answers: its last, once nothing else stands between."""
        node = self._find(self._progress.node)
        if not (node and node.ask) or self._progress.step < len(node.steps) - 1:
            return None
        return next((step for step in reversed(node.steps) if isinstance(step, Say)), None)

    @property
    def first_try(self) -> bool:
        return self._progress.node not in self._asked

    def answer(self, ask: Ask, answer: Answer | None, picture: str = "") -> None:
        """None is an answer that the writer did not foresee; `picture` is what it named."""
        if ask.keeps:
            self._progress.variables[ask.keeps] = picture or 0
        self._asked.add(self._progress.node)
        if answer and answer.right and ask.kind == "pay":
            apply(f"{PURSE}-={answer.text}", self._progress.variables)
        if answer and (answer.next or answer.right or ask.wanted is None):
            self.begin(answer.next)
        elif ask.otherwise:
            self.begin(ask.otherwise)
