"""Turns each step of a conversation into something on stage or on paper."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.engine.ui import Ui
from game.scenes.context import Game
from game.scenes.credits import Credits
from game.scenes.talk.cards import Aside, KanaCard, LearnedCard, NoteCard
from game.scenes.talk.line import LinePanel
from game.scenes.talk.panel import Panel
from game.scenes.talk.question import Question
from game.scenes.town.chapters import Placement
from game.scenes.town.stage import Stage
from game.scenes.town.travel import enter_keep, travel
from game.story import dialog
from game.story.answers import Correction, Outcome
from game.story.conversation import Conversation
from game.story.dialog import PLAYER, SPOKEN_KINDS, Ask, Say, Step
from game.story.speech import speaking_seconds
from game.town.entities import Entity

_THINKING = 1.6
_FOREVER = math.inf


@dataclass
class Beat:
    """What the dialog is waiting for."""

    seconds: float = 0.0
    panel: Panel | None = None
    walkers: Sequence[Entity] = ()
    touch: str = ""
    advances: bool = True  # False where it is not a step of its own.
    ended: bool = False

    @property
    def is_over(self) -> bool:
        walking = any(walker.position.route for walker in self.walkers)
        return self.ended or (self.seconds <= 0 and not walking)


class Director:
    def __init__(self, game: Game, ui: Ui, stage: Stage) -> None:
        self._game, self._ui, self._stage = game, ui, stage
        self._conversation = Conversation(game.library.node, stage.progress)
        self._reply: Say | None = None  # What the player has just answered, to be said aloud.
        self.correction: Correction | None = None

    @property
    def is_new_player(self) -> bool:
        return self._stage.progress.node.startswith("opening/")

    def next_beat(self, last: Beat) -> Beat | None:
        """Carry out steps until one takes time, and save. None is the end."""
        if beat := self._beat_after(last):
            self._game.save()
        return beat

    def _beat_after(self, last: Beat) -> Beat | None:
        self._stage.hush()
        if reply := self._reply:
            self._reply = None
            line = self._line(reply)
            return Beat(speaking_seconds(line.sentence) + 0.3, line, advances=False)
        if last.advances:
            self._conversation.advance()
        while step := self._conversation.current():
            self._stage.dress()
            if beat := self._play(step):
                return beat
            self._conversation.advance()
        self._stage.end_scene()
        return None

    def _play(self, step: Step | Ask) -> Beat | None:
        game, stage, library = self._game, self._stage, self._game.library
        match step:
            case Ask():
                return self._ask(step)
            # A node's last line is shown with its question.
            case Say() if step is not self._conversation.question:
                return Beat(_FOREVER, self._line(step))
            case dialog.Tell(text, rest):
                if rest:
                    game.tutor.pacing.rest()
                return Beat(_FOREVER, Aside(game, self._ui, text))
            case dialog.TeachKana(characters, word):
                new = [c for c in characters.split() if not game.tutor.memory.knows(f"kana:{c}")]
                game.tutor.teach_characters(new, library.lexicon[word])
                if new:
                    return Beat(_FOREVER, KanaCard(game, self._ui, new, library.lexicon[word]))
            case dialog.Note(point):
                game.tutor.teach_grammar(point)
                game.sound("page")
                return Beat(_FOREVER, NoteCard(game, self._ui, library.grammar[point]))
            case dialog.Learned(ids):
                game.sound("sparkle")
                words = [library.lexicon[word] for word in ids.split()]
                return Beat(_FOREVER, LearnedCard(game, self._ui, words))
            case dialog.Recall(ids, right):
                words = [library.lexicon[word] for word in ids.split()]
                game.tutor.grade(words, producing=False, right=right, aided=stage.hinted)
                stage.went_wrong = not right
            case dialog.Act(walk=walk, think=think):
                actors = stage.direct(step)
                if walk or think:
                    return Beat(_THINKING if think else 0, walkers=actors if walk else ())
            case dialog.Sound(name):
                game.sound(name)
            case dialog.Wait(seconds):
                return Beat(seconds)
            case dialog.Touch(thing):
                return Beat(_FOREVER, touch=thing)
            case dialog.Look(subject):
                stage.subject = subject
                return Beat(0.7)
            case dialog.Effect(name, at):
                if seconds := stage.play_effect(name, at):
                    return Beat(seconds)
            case dialog.Travel(town, spot):
                travel(game, town, spot, self._conversation.advance)
                return Beat(_FOREVER)
            case dialog.Show(screen):
                game.stack.push(Credits(game) if screen == "credits" else Placement(game))
                return Beat()
            case dialog.Floor(floor):
                enter_keep(game, floor, self._conversation)
                return Beat(_FOREVER)
        return None

    def _line(self, say: Say) -> LinePanel:
        line = LinePanel(self._game, self._ui, say)
        self._voice(line)
        return line

    def _voice(self, line: LinePanel) -> None:
        self._game.tutor.meet(line.sentence, line.say.en)
        self._stage.speak(line.say, line.sentence)

    def _ask(self, ask: Ask) -> Beat:
        conversation, beat = self._conversation, Beat(_FOREVER, advances=False)

        def leave() -> None:
            conversation.begin("")
            beat.ended = True
            self._game.save()

        beat.panel = question = Question(
            self._game,
            self._ui,
            ask,
            conversation.question,
            partial(self._answered, ask, beat),
            conversation.first_try,
            leave if ask.kind in ("give", "pay") else None,
        )
        if question.line:
            self._voice(question.line)
        self._stage.show_topic()
        return beat

    def _answered(self, ask: Ask, beat: Beat, outcome: Outcome) -> None:
        self._conversation.answer(ask, outcome.answer, outcome.picture)
        self.correction, beat.ended = outcome.correction, True
        if outcome.answer and ask.kind in SPOKEN_KINDS:
            self._reply = Say(PLAYER, outcome.answer.text, outcome.answer.en)
