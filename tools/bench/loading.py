"""From a press to the first frame of a district or a floor that has not been seen before."""

from collections.abc import Iterator
from contextlib import closing
from statistics import median

from game.content.floors import floor_ids
from game.content.library import Library
from tools.bench import Bench, Row
from tools.bench.probes import TIME_TO_SCENE, close_dialog, reach_last_chapter
from tools.commands import ROOT
from tools.player import Player

LIMIT = 0.5
# Eight times the props, which is near the limit of a town file.
CROWD_THE_MARKET = r"""
import re
file = game.library.town_file("market", "svg")
file.write_text(re.sub(r"<image[^>]*/>", lambda found: found[0] * 8, file.read_text()))
del game.library.plans["market"]
game.engine.canvas.forget()
"""
PRESS = "dispatchEvent(new PointerEvent('pointerup'))"


def enter(player: Player, district: str) -> float:
    player.press("KeyM")
    place = player.wait_target(district)
    player.page.evaluate(TIME_TO_SCENE, "world")
    player.point_at(place)
    seconds = float(player.page.evaluate("waited"))
    close_dialog(player)
    player.wait_frames(30)
    return seconds


def descend(player: Player, call: str) -> float:
    player.python("routes.show_title(game)")
    player.page.evaluate(TIME_TO_SCENE, "dungeon")
    player.page.evaluate(f"(call) => {{ {PRESS}; return kotoba.python(call) }}", call)
    return float(player.page.evaluate("waited"))


def describe(name: str, times: list[float]) -> Iterator[Row]:
    yield Row(f"{name}: median of {len(times)}", median(times), "s", at_most=LIMIT)
    yield Row(f"{name}: slowest", max(times), "s", at_most=LIMIT)


def rows(bench: Bench) -> Iterator[Row]:
    with closing(Player(bench.browser, bench.url).open()) as player:
        reach_last_chapter(player)
        districts = [district.en for district in Library(ROOT).map.values()]
        yield from describe("A new district", [enter(player, name) for name in districts[1:-1]])
        yield from describe("A district again", [enter(player, name) for name in districts[:4]])
        player.python(CROWD_THE_MARKET)
        yield Row("A district with eight times the props", enter(player, "Market"), "s")
        player.python("from game.scenes.keep.enter import practise_floor")
        calls = [f"practise_floor(game, {floor!r})" for floor in floor_ids(ROOT)[::2]]
        yield from describe("A new floor", [descend(player, call) for call in calls])
        huge = "routes.play_arcade(game, {'bench': '20000'})"
        yield Row("A level of 256×144 with 20,000 monsters", descend(player, huge), "s")
