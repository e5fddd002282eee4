import math
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.library import Library
from game.content.town_plan import read_plan
from game.content.town_svg.drawing import read_drawing
from game.town.area import Area
from game.town.entities import Figure, Pickup, Talker
from game.town.plan import Marker, Plan, Rect
from game.town.town import REACH, Town
from tests.support.desk import ROOT

LIBRARY = Library(ROOT)


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


YARD = Area([[box(0, 0, 600, 400), box(200, 60, 400, 340)]])


def yard(**markers):
    return Town(Plan(Rect(0, 0, 600, 400), "", [], YARD, (100, 200), markers))


def walk(town, steps, dx=0, dy=0):
    return [met.entity.id for _ in range(steps) if (met := town.step(dx, dy))]


@cache
def plan_of(name):
    file = LIBRARY.town_file(name, "svg")
    return read_plan(read_drawing(file), ROOT / "assets" / "art")


def test_holes_are_outside_and_overlaps_count_once():
    assert YARD.size() == pytest.approx(600 * 400 - 200 * 280)
    assert not YARD.contains(300, 200)
    assert Area([[box(0, 0, 10, 10)], [box(5, 0, 15, 10)]]).size() == pytest.approx(150)


def test_pushing_into_a_slanting_edge_slides_along_it():
    wedge = Area([[[(0, 0), (400, 200), (0, 200)]]])
    town = Town(Plan(Rect(0, 0, 400, 200), "", [], wedge, (90, 50), {}))
    walk(town, 30, dx=1)
    x, y = town.player.position.point
    assert x > 190
    assert y == pytest.approx(x / 2, abs=1)


def test_a_tap_beyond_a_building_leads_round_it():
    town = yard()
    town.walk_to((500, 200))
    for _ in range(250):
        town.step(0, 0)
        assert YARD.nearest(*town.player.position.point, reach=4)
    assert town.player.position.point == (500, 200)


def test_a_trigger_trips_on_each_entry_and_not_while_inside():
    town = yard(mat=Marker("triggers", 100, 100, area=Area([[box(0, 0, 200, 150)]])))
    town.place("mat", "mat", False).talker = Talker("a/b", "")
    assert walk(town, 60, dy=-1) == ["mat"]
    assert walk(town, 80, dy=1) + walk(town, 60, dy=-1) == ["mat"]


def test_a_pickup_is_met_by_touch():
    town = yard(coin=Marker("items", 100, 300))
    town.place("coin", "coin", False).pickup = Pickup("yen+=1")
    assert walk(town, 10, dy=1) == []
    assert "coin" in walk(town, 20, dy=1)


def test_someone_walked_over_to_is_met_within_reach():
    town = yard(hana=Marker("npcs", 520, 200))
    hana = town.place("hana", "hana", False)
    hana.talker, hana.figure = Talker("a/b", ""), Figure("people/hana")
    assert town.within_reach() is None
    town.approach(hana)
    assert walk(town, 300) == ["hana"]
    assert town.within_reach() is hana


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.tuples(st.floats(-1, 1), st.floats(-1, 1)), min_size=8, max_size=14))
def test_no_pushing_leaves_the_station_s_ground(pushes):
    town = Town(plan_of("station"))
    for dx, dy in pushes:
        for _ in range(40):
            before = town.player.position.point
            town.step(dx, dy)
            assert town.plan.walkable.contains(*town.player.position.point)
            assert math.dist(before, town.player.position.point) < 11


@pytest.mark.parametrize("name", LIBRARY.places)
def test_every_marker_can_be_walked_to(name):
    plan = plan_of(name)
    for label, marker in plan.markers.items():
        town = Town(plan)
        town.walk_to((marker.x, marker.y))
        nearest = plan.walkable.nearest(marker.x, marker.y)
        assert math.dist(town.player.position.route[-1], nearest) < REACH / 4, label
