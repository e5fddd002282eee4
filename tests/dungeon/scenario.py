"""What the scenario tests share: a dungeon from a drawing (legend: tools/ascii_level.py)."""

from functools import cache
from pathlib import Path

from game.content.stats import read_stats
from game.dungeon.commands import walk
from game.dungeon.dungeon import Dungeon
from game.dungeon.geometry import tile_of
from game.dungeon.options import Member, Options
from tools.ascii_level import parse_level

ROOT = Path(__file__).parents[2]
STATS_FILE = ROOT / "assets/dungeon.toml"
N, NE, E, SE, S, SW, W, NW = (walk(direction) for direction in range(8))


@cache
def stats():
    return read_stats(STATS_FILE)


def dungeon(drawing, *heroes, seed=1, table=None, **options):
    """A wizard has no armour, so he is the default; the drain is off unless asked for."""
    party = [Member(kind, player) for player, kind in enumerate(heroes or ["wizard"])]
    options = Options(**{"drain": False, **options})
    return Dungeon(parse_level(drawing), table or stats(), party, seed, options)


def run(game, ticks, *commands):
    return [event for _ in range(ticks) for event in game.step(commands)]


def until(game, kind, *commands, limit=1200):
    for _ in range(limit):
        if found := only(kind, game.step(commands)):
            return found[0]
    raise AssertionError(f"no {kind.__name__} in {limit} ticks")


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def tile(thing):
    return tile_of(thing.x), tile_of(thing.y)


def hold(game):
    for monster in game.monsters:
        monster.held = True
    return game


def hall(width, height, **places):
    """An empty room with single characters put in it: hall(9, 9, start=(1, 1), g=(5, 5))."""
    rows = [["."] * width for _ in range(height)]
    for sign, (x, y) in places.items():
        rows[y][x] = {"start": "@", "exit": ">"}.get(sign, sign)
    return "\n".join(map("".join, rows))
