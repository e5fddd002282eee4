"""One page, never reloaded, plays a little of every district and floor, lap after lap."""

import json
import random
import sys
import time
from dataclasses import asdict, replace

import pytest

from game.story.dialog import Floor, Say
from tests.endurance import gauge
from tests.endurance.saves import floor_of, moments, save_at
from tests.endurance.size import FULL, sized
from tests.endurance.victims import SMALL
from tests.endurance.wandering import Wanderer
from tests.support.page_story import FAST_CLOCK
from tools.player import FIND_GAME, PHONE

MOST = 200  # Megabytes.
GROWTH = 1.05  # From the second lap to the last. The first fills the caches.
MOVES = sized(6, 14)  # At each stop.
TOOLS = """
from game.content.save_file import read_save_file
from game.content.reading import structure
from game.story.progress import Progress
await game.switch_profile(1, read_save_file("", {save!r}.encode()))
def go(story):
    game.profile.story = structure(Progress, json.loads(story), "")
    routes.show_title(game)
    routes.play_story(game)
def look_round():
    "Rasterise all of a town, as walking to each of its corners would."
    if (world := game.stack.scenes[0]).name == "world":
        for prop in world.town.plan.props[::6]:
            world.stage.scenery.camera.jump(prop.x, prop.y)
            game.engine.draw()
    game.engine.canvas.chores.work(float("inf"))
"""


def stops(chance):
    """Somewhere in each town, and on each floor, in the story's order."""
    places = {}
    for step, progress in moments():
        if isinstance(step, Floor):
            room = chance.randrange(len(floor_of(step).rooms))
            places[step.floor] = [replace(progress, room=room)]
        elif isinstance(step, Say):
            places.setdefault(f"{progress.town} town", []).append(progress)
    return [(name, chance.choice(found)) for name, found in places.items()]


def play(player, chance):
    wanderer = Wanderer(player, chance)
    for _ in range(MOVES):
        wanderer.move(wanderer.look())
        player.wait_frames(3)
    wanderer.steering.rest()


def lap(player, chance, route):
    """The most that was held at the end of a stop."""
    sizes = []
    for name, progress in route:
        player.python(f"go({json.dumps(asdict(progress))!r})")
        play(player, chance)
        player.python("look_round()")
        sizes.append(gauge.held(player))
        print(f"  {name}: {sizes[-1]}", flush=True)
    return sizes


@pytest.mark.skipif(sys.platform != "linux", reason="the resident size comes from /proc")
def test_a_long_game_stays_small_and_does_not_grow(browser, new_player):
    device, minutes, laps = sized((SMALL, 0, 1), (PHONE, 30, 3))
    player, chance = new_player(device), random.Random(1)
    print(f"\nA blank page's renderer: {gauge.resident(browser):.0f} MB")
    player.page.add_init_script(gauge.COUNT + FAST_CLOCK)
    player.open().press("ShiftLeft")  # Which lets sound start.
    player.python(FIND_GAME + TOOLS.format(save=save_at(moments()[0].progress)))
    began, means, peaks = time.monotonic(), [], []
    while len(peaks) < laps or time.monotonic() < began + 60 * minutes:
        sizes = lap(player, chance, stops(chance)[: None if FULL else 4])
        means.append(sum(map(sum, sizes)) / len(sizes))
        peaks.append(max(sizes, key=sum))
        print(
            f"Minute {(time.monotonic() - began) / 60:.0f}: mean {means[-1]:.0f} MB,"
            f" most {peaks[-1]}; renderer {gauge.resident(browser):.0f} MB"
        )
    assert all(map(max, zip(*peaks, strict=True))), "something went uncounted"
    assert max(map(sum, peaks)) < MOST
    assert means[-1] <= means[:2][-1] * GROWTH
