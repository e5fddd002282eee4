"""A screen that only waits for the player slows down and stops, and wakes at once."""

import math

import pytest

from game.engine import chores
from game.scenes.talk.cards import Aside
from game.scenes.talk.lookup import Lookup
from game.scenes.talk.sign import Sign
from game.town.entities import Label
from tests.access.inspector import Inspector
from tests.access.tour import begin, open_dialog, show
from tests.support.desk import Desk

SMALL = (568, 320)


def leave_alone(desk, seconds):
    """Frames come as a host gives them. Returns how many Python ran and drew in a second."""
    frames, drawn, steps = 0, desk.engine.meter.frames, seconds * 60
    while steps > 0:
        steps -= (gap := max(1, round(desk.frames.nap * 60)))
        desk.frame(gap)
        frames += 1
    return round(frames / seconds), round((desk.engine.meter.frames - drawn) / seconds)


@pytest.fixture
def town(library, monkeypatch):
    with begin(library, SMALL) as desk:
        Inspector(desk, monkeypatch)
        for limit in ("_END", "_FULL"):  # On any machine, in one frame.
            monkeypatch.setattr(chores, limit, math.inf)
        desk.click("Play on")
        yield desk


def test_a_still_menu_is_drawn_once_a_second_and_wakes_at_once():
    with Desk(size=SMALL) as desk:
        desk.click("Settings")
        leave_alone(desk, 2)
        assert leave_alone(desk, 5) == (4, 1)
        desk.press("LEFT")
        assert "90%" in desk.text
        assert leave_alone(desk, 1) == (60, 60)


def test_a_sign_a_look_up_and_a_dialog_rest(town):
    game = town.game
    for card in Sign(game, Label("すし", "sushi", "")), Lookup(game, game.library.lexicon["sushi"]):
        game.stack.push(card)
        leave_alone(town, 2)
        assert leave_alone(town, 5) == (4, 1)
        town.press("ESCAPE")
    scene = open_dialog(town)
    show(scene, Aside(game, scene.ui, "Take your time."))
    town.wait(16)
    assert leave_alone(town, 5) == (4, 1)
    town.press("SPACE")
    assert scene.panel is None or "Take your time." not in town.text


def test_an_idle_town_keeps_time_on_fewer_frames_then_stops_and_walks_on_at_a_key(town):
    town.wait(9)
    tick = town.state["tick"]
    assert leave_alone(town, 2) == (15, 15)
    assert town.state["tick"] - tick == 120
    town.until(lambda: town.frames.nap > 0.2, seconds=150, hurrying=True)
    before = town.state
    assert leave_alone(town, 5) == (4, 1)
    town.key("LEFT", True)
    town.frame(15)
    assert town.state["tick"] == before["tick"] + 1
    assert town.state["players"] != before["players"]


def test_a_fight_never_rests():
    with Desk({"bench": "3"}, SMALL) as desk:
        desk.wait(10)
        assert leave_alone(desk, 1) == (60, 60)
