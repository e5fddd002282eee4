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
from game.story.keep.reports import Graded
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

    @property
    def call(self):
        return next(call for call in self.beat.calls if call.say == self.stage.line.say)

    def picture(self, word):
        return next(p for p in self.stage.props if p.word == LEXICON[word] and p.ends is None)

    def choose(self, choice):
        self.run.send(choice)
        self._play_on()

    def wait(self):
        self._play_on(past=self.stage.choices)

    def _play_on(self, past=None):
        """Until the next choice or the end, with no fighting to do."""
        run = self.run
        for _ in range(3600):
            reports = run.advance()
            self.grades += [r for r in reports if isinstance(r, Graded)]
            choices = self.stage.choices
            if run.won or (not run.errand and choices and choices is not past):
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
    goal, (towards, away) = game.call.to, route(game)
    if not right:
        steer(game, towards[0], away[1])
        assert not game.run.won
    steer(game, *route(game)[0][:: 1 if seed % 2 else -1])  # Either step may come first.
    assert game.run.won
    assert game.graded == [({goal, *towards}, right)]


def creep(game, step):
    """Answers one call; whether the next step has moved on."""
    [tile] = game.stage.choices
    if step:
        game.choose(tile)
    else:
        game.wait()
    return game.run.won or game.stage.choices[0].prop.place != tile.prop.place


@pytest.mark.parametrize("seed", range(3))
def test_footsteps_is_won_by_three_safe_steps_and_waiting_between(seed):
    game, heard = Round("clinic-3", seed), []
    while sum(call.safe for call in heard) < 3:
        assert not game.run.won
        assert game.stage.line.listen
        heard.append(call := game.call)
        assert creep(game, step=call.safe) == call.safe
    assert game.run.won
    assert game.graded == [({call.tests}, True) for call in heard if call.safe]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("safe", [True, False], ids=["dawdling", "caught"])
def test_a_blunder_at_footsteps_gains_no_ground_and_only_a_step_is_graded(safe, seed):
    game = Round("clinic-3", seed)
    while game.call.safe != safe:
        creep(game, step=game.call.safe)
    missed, graded = game.call, list(game.graded)
    assert not creep(game, step=not safe)
    assert not game.stage.line.listen  # From now on the words are shown too.
    for _ in range(2 * len(game.beat.calls)):
        if not game.run.won:
            creep(game, step=game.call.safe)
    assert game.run.won
    assert game.graded == graded + ([] if safe else [({missed.tests}, False)])


@pytest.mark.parametrize("safe", [True, False])
def test_footsteps_needs_both_safe_and_unsafe_calls(safe):
    game = Round("clinic-3", 0)
    stats = game.stage.keep.stats
    alike = replace(game.beat, calls=[call for call in game.beat.calls if call.safe == safe])
    assert list(alike.faults(stats)) == ["some calls must be safe, and some not"]
    assert not list(game.beat.faults(stats))
