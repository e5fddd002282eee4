"""The rounds that only a boss plays, answered from what is set out in the room."""

from dataclasses import replace

import pytest

from game.content.floors import read_keep
from game.content.lexicon import load_lexicon
from game.dungeon.commands import IDLE
from game.dungeon.options import Member
from game.story.keep.beats.boss import BossFight
from game.story.keep.deck import Deck
from game.story.keep.hordes import slay
from game.story.keep.props import Graded
from game.story.keep.run import Run
from tests.support.desk import ROOT

LEXICON = load_lexicon(ROOT)


class Round:
    """A boss's first round, alone in his room."""

    def __init__(self, floor, seed):
        keep = read_keep(ROOT, floor, LEXICON)
        boss = next(beat for beat in keep.floor.beats() if isinstance(beat, BossFight))
        room = next(at for at, beats in enumerate(keep.floor.rooms) if boss in beats)
        self.beat = boss.rounds[0]
        plan = replace(keep.floor, rooms=[[self.beat]])
        keep = keep._replace(floor=plan, rooms=[keep.rooms[room]])
        deck = Deck([LEXICON[word] for word in plan.words])
        self.run = Run(keep, [Member("warrior")], deck, seed=seed)
        self.stage, self.grades = self.run.stage, []
        self._play_on()
        self.call = next(call for call in self.beat.calls if call.say == self.stage.line.say)

    def picture(self, word):
        return next(p for p in self.stage.props if p.word == LEXICON[word] and p.ends is None)

    def choose(self, choice):
        self.run.send(choice)
        self._play_on()

    def _play_on(self):
        """Until the next choice or the end, with no fighting to do."""
        run = self.run
        for _ in range(3600):
            reports = run.advance()
            self.grades += [r for r in reports if isinstance(r, Graded)]
            if run.won or (not run.errand and self.stage.choices):
                return
            run.hear(run.dungeon.step(run.steer([IDLE])))
            slay(self.stage, self.stage.room.middle, 40)
        raise AssertionError("the round is stuck")

    @property
    def graded(self):
        return [({word.id for word in grade.words}, grade.right) for grade in self.grades]


def pillow(game, side):
    landmark = game.picture(game.call.by)
    beside = [choice for choice in game.stage.choices if choice.prop.x == landmark.x]
    return next(c for c in beside if (c.prop.y < landmark.y) == (side == "ue"))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("right", [True, False])
def test_hide_is_won_only_by_the_pillow_on_the_side_that_was_said(right, seed):
    game = Round("inn-3", seed)
    call = game.call
    if not right:
        game.choose(pillow(game, "shita" if call.side == "ue" else "ue"))
        assert not game.run.won
    game.choose(pillow(game, call.side))
    assert game.run.won
    assert game.graded == [({call.by, call.side}, right)]


def route(game):
    """The two points of the compass towards the place that he asks for, then the other two."""
    goal, (x, y) = game.picture(game.call.to), game.stage.room.at(0, -1)
    across = ["higashi", "nishi"] if goal.x > x else ["nishi", "higashi"]
    down = ["minami", "kita"] if goal.y > y else ["kita", "minami"]
    return [across[0], down[0]], [across[1], down[1]]


def steer(game, *points):
    for point in points:
        game.choose(next(c for c in game.stage.choices if c.label == LEXICON[point].text))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("right", [True, False])
def test_steer_is_won_only_by_both_steps_towards_the_place(right, seed):
    game = Round("harbour-3", seed)
    towards, away = route(game)
    if not right:
        steer(game, towards[0], away[1])
        assert not game.run.won
    steer(game, *route(game)[0][:: 1 if seed % 2 else -1])  # Either step may come first.
    assert game.run.won
    assert game.graded == [({game.call.to, *towards}, right)]
