"""One beat of a floor, played without a screen."""

from dataclasses import replace

from game.content.floors import read_keep
from game.content.lexicon import load_lexicon
from game.dungeon.commands import IDLE
from game.dungeon.options import Member
from game.story.keep.beats.boss import BossFight
from game.story.keep.deck import Deck
from game.story.keep.hordes import slay
from game.story.keep.reports import Graded
from game.story.keep.run import Run
from tests.support.desk import ROOT

LEXICON = load_lexicon(ROOT)


class Round:
    """A boss's first round, or else the first beat that `suits`, alone in its room."""

    def __init__(self, floor, seed, suits=lambda beat: isinstance(beat, BossFight), play=True):
        keep = read_keep(ROOT, floor, LEXICON)
        beat = next(filter(suits, keep.floor.beats()))
        room = next(at for at, beats in enumerate(keep.floor.rooms) if beat in beats)
        self.beat = beat.rounds[0] if isinstance(beat, BossFight) else beat
        plan = replace(keep.floor, rooms=[[self.beat]])
        keep = keep._replace(floor=plan, rooms=[keep.rooms[room]])
        deck = Deck([LEXICON[word] for word in plan.words])
        self.run = Run(keep, [Member("warrior")], deck, seed=seed)
        self.stage, self.grades = self.run.stage, []
        if play:
            self._play_on()

    @property
    def call(self):
        return next(call for call in self.beat.calls if call.say == self.stage.line.say)

    def picture(self, word):
        return next(p for p in self.stage.props if p.word == LEXICON[word] and p.ends is None)

    def choose(self, choice):
        self.run.send(choice)
        self._play_on()

    def pick(self, *labels):
        for label in labels:
            self.choose(next(choice for choice in self.stage.choices if choice.label == label))

    def step(self, count=1):
        for _ in range(count):
            self.grades += [r for r in self.run.advance() if isinstance(r, Graded)]
            self.run.hear(self.run.dungeon.step(self.run.steer([IDLE])))

    def wait(self):
        self._play_on(past=self.stage.choices)

    def _play_on(self, past=None):
        """Until the next choice or the end, with no fighting to do."""
        run = self.run
        for _ in range(3600):
            self.step()
            choices = self.stage.choices
            if run.won or (not run.errand and choices and choices is not past):
                return
            slay(self.stage, self.stage.room.middle, 40)
        raise AssertionError("the round is stuck")

    @property
    def graded(self):
        return [({word.id for word in grade.words}, grade.right) for grade in self.grades]
