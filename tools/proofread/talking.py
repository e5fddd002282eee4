"""Plays one dialog through the game's own rules: with right answers, or in every way."""

from collections import Counter, deque
from collections.abc import Iterable

from game.checks.findings import Fault
from game.story.conversation import Conversation
from game.story.dialog import SPOKEN_KINDS, Answer, Ask, Node, Travel
from game.story.walkthrough import can_give, good_answer, walk_up_to
from tools.proofread.content import Content
from tools.proofread.learner import Learner
from tools.proofread.staging import staging_faults

_MOST_STEPS = 2000
_MOST_VISITS = 24  # To one question, where a loop keeps changing the variables.


class Talks:
    """Gathers the faults of, and the nodes reached by, every dialog that it plays."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self.faults: dict[Fault, None] = {}
        self.reached: set[str] = set()

    def meet(self, learner: Learner, thing: str) -> None:
        """Walk up to a thing, which may open a dialog."""
        progress, library = learner.progress, self._content.library
        role = walk_up_to(library, progress, thing)
        for cause in learner.glance(role.text) if role else ():
            self.faults[Fault(library.town_file(progress.town, "toml"), thing, cause)] = None

    def answer_rightly(self, learner: Learner, tries: Counter[str]) -> None:
        for _ in range(_MOST_STEPS):
            if (ask := self._until_asked(learner)) is None:
                return
            if (answer := good_answer(ask, learner.progress, tries)) is None:
                break
            self._answer(learner, ask, answer)
        learner.progress.node = ""

    def endings(self, start: Learner) -> list[Learner]:
        """How the dialog under way can end, whatever is answered."""
        ends, pending = [], deque([start])
        seen: dict[str, list[Learner]] = {}
        while pending:
            learner = pending.popleft()
            if (ask := self._until_asked(learner)) is None:
                ends.append(learner)
                continue
            before = seen.setdefault(learner.progress.node, [])
            if len(before) >= _MOST_VISITS or any(_covers(old, learner) for old in before):
                continue
            before.append(learner)
            possible = [a for a in ask.answers if can_give(ask, a, learner.progress.variables)]
            unforeseen = [None] if ask.otherwise else []
            for answer in [*possible, *unforeseen]:
                pending.append(learner.copy())
                self._answer(pending[-1], ask, answer)
            if ask.kind in ("give", "pay"):
                ends.append(learner.copy())
                ends[-1].progress.node = ""
        return ends

    def _until_asked(self, learner: Learner) -> Ask | None:
        progress = learner.progress
        conversation = Conversation(self._find, progress)
        for _ in range(_MOST_STEPS):
            try:
                step = conversation.current()
            except RuntimeError:
                break
            if step is None:
                return None
            if isinstance(step, Ask):
                self._note(progress.node, learner.face(step))
                self._note(progress.node, self._unanswerable(step, progress.node))
                return step
            self._note(progress.node, learner.watch(step))
            self._note(progress.node, staging_faults(self._content, progress, step))
            if isinstance(step, Travel) and step.travel in self._content.library.places:
                progress.town = step.travel
            conversation.advance()
        self._note(progress.node, ["a dead end: the dialog goes round for ever"])
        conversation.begin("")
        return None

    def _unanswerable(self, offered: Ask, node: str) -> list[str]:
        written = self._content.nodes[node].ask
        lost = not offered.answers or (written and written.wanted and not offered.wanted)
        stuck = lost and offered.kind not in ("give", "pay")
        return ["a dead end: `when` can hide every good answer"] if stuck else []

    def _answer(self, learner: Learner, ask: Ask, answer: Answer | None) -> None:
        if answer and ask.kind in SPOKEN_KINDS:
            self._note(learner.progress.node, learner.hear(answer.text))
        Conversation(self._find, learner.progress).answer(ask, answer)

    def _find(self, node: str) -> Node | None:
        self.reached.add(node)
        return self._content.nodes.get(node)

    def _note(self, node: str, causes: Iterable[str]) -> None:
        for cause in causes:
            self.faults[self._content.at_node(node, cause)] = None


def _covers(old: Learner, new: Learner) -> bool:
    """Whatever could go wrong for `new` has been tried by `old`, who knew no more."""
    return old.progress == new.progress and old.words <= new.words and old.kana <= new.kana
