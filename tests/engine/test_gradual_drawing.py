"""Work that is spread over frames gives the same pixels as work done at once."""

import asyncio
import math

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.library import Library
from game.content.towns import load_town
from game.engine import svg
from game.engine.art import Art
from game.engine.chores import Chores
from game.engine.patchwork import Patchwork
from game.host.desktop import LocalAssets
from tests.support.desk import ROOT

NUMBERS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7, "z": 0}


def pixels(body, area, scale=1.0):
    return pygame.image.tobytes(svg.rasterise(body, area, scale).surface, "RGBA")


def cut_up(body):
    patchwork = Patchwork(body)
    list(patchwork.cut())
    return patchwork


@pytest.mark.parametrize("town", ["station", "shrine", "inn-hall"])
def test_a_tile_of_shipped_ground_needs_only_a_part_of_the_drawing(town):
    plan = asyncio.run(load_town(Library(ROOT), town, LocalAssets(ROOT).fetch))
    patchwork, sizes = cut_up(plan.ground), []
    for step in range(1, 9):
        area = svg.Bounds(
            plan.page.width * step // 10, plan.page.height * (step * 3 % 8) // 9, 200, 200
        )
        part = patchwork.within(area)
        sizes.append(len(part))
        differences = sum(
            a != b for a, b in zip(pixels(part, area), pixels(plan.ground, area), strict=True)
        )
        assert differences < 40  # Edges that cross may be sorted either way.
    assert sum(sizes) / len(sizes) < len(plan.ground) / 4


@st.composite
def commands(draw):
    letter = draw(st.sampled_from(list(NUMBERS)))
    numbers = [draw(st.integers(-60, 60)) for _ in range(NUMBERS[letter])]
    if letter == "a":
        numbers[:2], numbers[3:5] = [5 + abs(n) for n in numbers[:2]], [n % 2 for n in numbers[3:5]]
    return draw(st.sampled_from([letter, letter.upper()])) + " ".join(map(str, numbers))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(commands(), max_size=5), st.sampled_from(["1 0 0 1 0 0", "0.8 0.4 -0.8 0.4 9 -7"]))
def test_no_area_that_a_path_paints_goes_without_it(steps, matrix):
    paint = f'fill="none" stroke="red" stroke-width="3" transform="matrix({matrix})"'
    body = f'<path {paint} d="M3 4{"".join(steps)}"/>'
    painted, left, top = svg.rasterise(body, svg.Bounds(-200, -200, 400, 400), 1)
    patchwork = cut_up(body)
    for x in range(0, 400, 20):
        for y in range(0, 400, 20):
            if painted.subsurface(x, y, 20, 20).get_bounding_rect():
                assert patchwork.within(svg.Bounds(left + x, top + y, 20, 20))


def test_a_large_picture_made_in_bands_is_the_same_picture():
    bounds, body, _ = Art(ROOT / "assets/art").drawing("station/keep-gate")
    bands, pauses = svg.rasterise_gradually(lambda _: body, bounds, 1.0), 0
    with pytest.raises(StopIteration) as done:
        while True:
            next(bands)
            pauses += 1
    made, whole = done.value.value, svg.rasterise(body, bounds, 1.0)
    assert pauses > 3 and made[1:] == whole[1:]
    ours, theirs = (pygame.image.tobytes(each.surface, "RGBA") for each in (made, whole))
    assert sum(abs(a - b) > 24 for a, b in zip(ours, theirs, strict=True)) < len(ours) / 2000


def test_chores_take_one_step_when_late_and_the_urgent_go_first():
    chores, done = Chores(), []
    chores.add("slow", map(done.append, "ab"))
    chores.add("slow", map(done.append, "xx"))
    chores.work(until=0)
    chores.add("urgent", map(done.append, "c"), first=True)
    assert done == ["a"]
    chores.work(until=math.inf)
    assert done == ["a", "c", "b"] and not chores
