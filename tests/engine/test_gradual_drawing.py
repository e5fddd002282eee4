"""Work that is spread over frames gives the same pixels as work done at once."""

import asyncio
import cmath
import math
import time
from itertools import product

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.library import Library
from game.content.towns import load_town
from game.dungeon.geometry import TILE
from game.engine import svg
from game.engine.art import Art
from game.engine.chores import Chores
from game.engine.patchwork import Patchwork
from game.host.desktop import LocalAssets
from game.view.dungeon.lens import Lens
from tests.support.desk import PHONE, ROOT, Desk

NUMBERS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7, "z": 0}


def pixels(body, area, scale=1.0):
    return pygame.image.tobytes(svg.rasterise(body, area, scale).surface, "RGBA")


def cut_up(body):
    patchwork = Patchwork(body)
    list(patchwork.cut)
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


TRANSFORMS = st.sampled_from(
    [
        *("", "matrix(0.8 0.4 -0.8 0.4 9 -7)", "translate(30)", "translate(-20, 45) scale(1.5)"),
        *("scale(-1 .5)", "rotate(70)", "rotate(-100 40 10)", "skewX(30)", "skewY(-25)"),
    ]
)


def assert_no_painted_area_goes_without(body):
    painted, left, top = svg.rasterise(body, svg.Bounds(-200, -200, 400, 400), 1)
    patchwork = cut_up(body)
    for x in range(0, 400, 20):
        for y in range(0, 400, 20):
            if painted.subsurface(x, y, 20, 20).get_bounding_rect():
                assert patchwork.within(svg.Bounds(left + x, top + y, 20, 20))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(commands(), min_size=1, max_size=5), TRANSFORMS, TRANSFORMS)
def test_a_path_reaches_every_area_that_it_fills(steps, outer, inner):
    path = f'<path transform="{inner}" d="M3 4{"".join(steps)}"/>'
    assert_no_painted_area_goes_without(f'<g transform="{outer}">{path}</g>')


# One corner only: at a cusp the rasteriser draws a stray spike, which no patch need keep.
@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(30, 60), st.sampled_from(["3", "24", "30px"]), TRANSFORMS, TRANSFORMS)
def test_a_stroke_reaches_every_area_that_it_covers(spread, width, outer, inner):
    path = f'<path fill="none" transform="{inner}" d="M-60 -{spread}L20 0L-60 {spread}"/>'
    paint = f'stroke="red" stroke-width="{width}" stroke-linecap="square"'
    assert_no_painted_area_goes_without(f'<g {paint} transform="{outer}">{path}</g>')


STEPS = st.tuples(st.integers(-25, 25), st.integers(-25, 25))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(STEPS, min_size=60, max_size=60), st.sampled_from(["evenodd", "nonzero"]), TRANSFORMS
)
def test_a_long_polygon_fills_each_area_as_it_would_whole(wobbles, rule, transform):
    turns = (cmath.rect(150, index / 5) for index in range(60))  # Nearly twice round.
    corners = (
        f"{p.real + x:.1f} {p.imag + y:.1f}" for p, (x, y) in zip(turns, wobbles, strict=True)
    )
    body = f'<path fill-rule="{rule}" transform="{transform}" d="M{" ".join(corners)}Z"/>'
    patchwork, sizes = cut_up(body), []
    for x, y in product(range(-200, 200, 80), repeat=2):
        area = svg.Bounds(x, y, 40, 40)
        sizes.append(len(part := patchwork.within(area)))
        assert pixels(part, area) == pixels(body, area)
    assert min(filter(None, sizes)) < len(body) * 0.7


def shown(canvas, name):
    canvas.renderer.set_viewport(None)
    canvas.fill(canvas.box, (90, 90, 90))
    canvas.picture(name, 640, 560)
    return canvas.renderer.to_surface()


def differing(one, other):
    return one.width * one.height - pygame.mask.from_threshold(one, 0, (24,) * 4, other).count()


@pytest.mark.parametrize("name", ["station/keep-gate", "shrine/hall", "market/greengrocer"])
def test_a_picture_is_rough_until_its_patches_are_made_and_then_the_same_picture(name):
    with Desk() as desk:
        canvas = desk.engine.canvas
        whole = shown(canvas, name)
        canvas.forget()
        canvas.patience = 0
        canvas.prepare(name, 1.0, 0)
        canvas.chores.work(until=0)
        assert 300 < differing(shown(canvas, name), whole) < 60_000
        canvas.chores.work(until=math.inf)
        assert differing(shown(canvas, name), whole) < 100


def test_text_that_a_frame_has_no_time_for_comes_in_the_next_frames():
    with Desk() as desk:
        engine = desk.engine
        engine.canvas.calm = engine.calm = True
        engine.canvas.renderer.set_viewport(None)
        engine.canvas.forget()
        frames = []
        for _ in range(30):
            engine.draw(patience=1e-9)
            frames.append(engine.canvas.renderer.to_surface())
        whole = engine.screenshot()
        assert differing(frames[0], whole) > differing(frames[5], whole) > 0
        assert differing(frames[-1], whole) == 0


def test_a_walk_across_town_ends_on_the_picture_that_a_fresh_canvas_draws():
    def settled(desk):
        desk.engine.screenshot()
        desk.engine.canvas.chores.work(until=math.inf)
        desk.engine.canvas.renderer.set_viewport(None)
        return desk.engine.screenshot()

    with Desk({"mode": "story"}, size=PHONE, ratio=2) as desk:
        desk.until(lambda: "world" in desk.scenes)
        camera = desk.engine.stack.scenes[0].stage.scenery.camera
        for place in [(300, 300), (700, 900), (1500, 1200), (1900, 500), (400, 1200)]:
            camera.jump(*place)
            desk.engine.draw()
            desk.engine.canvas.chores.work(until=time.perf_counter() + 0.02)
        walked = settled(desk)
        desk.engine.canvas.forget()
        assert differing(walked, settled(desk)) < 200


@pytest.mark.parametrize("zoomed_out", [False, True])
def test_the_keep_s_ground_has_no_seams_and_is_the_same_after_a_walk(zoomed_out):
    with Desk({"mode": "arcade", "level": "high-water", "hero": "elf"}, size=PHONE) as desk:
        desk.until(lambda: desk.scenes == ["dungeon"])
        canvas, view = desk.engine.canvas, desk.engine.stack.top.view
        ground, level = view._ground, desk.engine.stack.top.dungeon.level
        middle = level.width * TILE / 2, level.height * TILE / 2

        def ground_at(x, y):
            view.camera.jump(x, y)
            view.camera.frame(canvas, 0.83 if zoomed_out else 1.0, 1.0)
            canvas.renderer.set_viewport(None)
            canvas.fill(canvas.box, (255, 0, 255))
            ground.draw(Lens(canvas, view.camera, TILE, 1.0, 0.0))
            return canvas.renderer.to_surface()

        first = ground_at(*middle)
        for x, y in product((0.1, 0.9), repeat=2):
            ground_at(2 * middle[0] * x, 2 * middle[1] * y)
            canvas.chores.work(until=math.inf)
        assert differing(ground_at(*middle), first) == 0
        assert not pygame.mask.from_threshold(first, (255, 0, 255), (9, 9, 9)).count()


def test_a_prop_that_will_be_late_has_its_rough_copy_made_first():
    with Desk() as desk:
        canvas = desk.engine.canvas
        whole = shown(canvas, "shrine/stall-fish")
        canvas.forget()
        canvas.patience = 0
        canvas.prepare("shrine/stall-fish", 1.0, 0)
        canvas.prepare_rough("shrine/stall-fish", 1.0)
        absent = differing(shown(canvas, "shrine/stall-fish"), whole)
        for _ in range(2):
            canvas.chores.work(until=0)
        assert 0 < differing(shown(canvas, "shrine/stall-fish"), whole) < absent / 2


def test_large_props_that_are_left_far_behind_are_freed():
    with Desk({"mode": "story"}, size=PHONE) as desk:
        desk.until(lambda: "world" in desk.scenes)
        canvas, held = desk.engine.canvas, []
        for place in [(200, 800), (1100, 800), (2000, 800), (1100, 800), (200, 800)] * 2:
            desk.engine.stack.scenes[0].stage.scenery.camera.jump(*place)
            desk.engine.draw()
            canvas.chores.work(until=math.inf)
            held.append(canvas.atlas.pixels)
        assert held[4] < held[3] and held[9] == held[4]


def test_a_floor_s_monsters_are_ready_before_they_come(monkeypatch):
    with Desk({"mode": "story", "level": "harbour-1", "room": "5"}) as desk:
        desk.until(lambda: desk.scenes == ["dungeon"])
        desk.engine.canvas.chores.work(until=math.inf)
        floor, late = desk.engine.stack.top, []
        raster = Art.raster
        monkeypatch.setattr(Art, "raster", lambda *given: late.append(given[1]) or raster(*given))
        assert not floor.dungeon.monsters
        desk.until(lambda: len(floor.dungeon.monsters) > 5)
        assert not [name for name in late if "monster" in name]


def test_chores_take_one_step_when_late_and_the_nearest_go_first():
    chores, done = Chores(), []
    chores.add("slow", map(done.append, "ab"))
    chores.add("slow", map(done.append, "xx"))
    chores.work(until=0)
    chores.add("far", map(done.append, "d"), 90)
    chores.add("near", map(done.append, "c"), 99)
    chores.add("near", (), 5)
    assert done == ["a"]
    chores.work(until=math.inf)
    assert done == ["a", "c", "d", "b"] and not chores


def test_a_full_frame_is_spared_its_chores_but_never_two_in_a_row():
    chores, done = Chores(), []
    chores.add("letters", map(done.append, "abc"))
    counts = []
    for _ in range(4):
        chores.fill_frame(began=time.perf_counter() - 1, late=False)
        counts.append(len(done))
    assert counts == [0, 1, 1, 2]


@pytest.mark.parametrize(("step", "taken"), [(0.001, 4), (0.006, 1)])
def test_slow_steps_stop_sooner_so_that_the_frame_still_ends_in_time(monkeypatch, step, taken):
    clock = [0.0]
    monkeypatch.setattr(time, "perf_counter", lambda: sum(clock))
    chores = Chores()
    chores.add("steps", map(clock.append, [step] * 99))
    for _ in range(2):
        clock[:] = [0.0055]
        chores.fill_frame(began=0, late=False)
    assert len(clock) - 1 == taken
