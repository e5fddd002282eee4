"""The rounds that only a boss plays, answered from what is set out in the room."""

from dataclasses import replace

import pytest

from tests.support.round import LEXICON, Round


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
    game.pick(*(LEXICON[point].text for point in points))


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


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("right", [True, False])
def test_the_bell_dozes_off_only_at_the_hour_that_it_named(right, seed):
    game = Round("school-3", seed)
    hour = game.call.hour
    hand = next(prop for prop in game.stage.props if prop.art == "keep/dial-hand")
    if not right:
        game.pick("三時" if hour == "goji" else "五時")
        assert (hand.turn, game.run.won) == (90 if hour == "goji" else 150, False)
    game.pick(LEXICON[hour].text)
    assert game.run.won
    assert hand.turn == 30 * ("一二三四五六七八九".index(LEXICON[hour].text[0]) + 1)
    assert game.graded == [({hour}, right)]


@pytest.mark.parametrize("seed", range(3))
def test_the_kettle_needs_three_faults_mended_and_an_opposite_makes_one_worse(seed):
    game = Round("teahouse-3", seed)
    first = game.call
    [pair] = [pair for pair in game.beat.opposites if first.fix in pair]
    game.pick(next(LEXICON[word].text for word in pair if word != first.fix))
    assert game.call == first
    for _ in range(3):
        assert not game.run.won
        game.pick(LEXICON[game.call.fix].text)
    assert game.run.won
    assert [right for _, right in game.graded] == [False, True, True]
