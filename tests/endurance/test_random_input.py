"""Random input raises nothing, in any scene."""

import importlib
import inspect
import pkgutil
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import game.scenes
from game.engine.scene import Scene
from game.scenes.keep.overlays import Casting
from game.story.dialog import Answer, Ask
from tests.endurance.rounds import ROUND, play_rounds
from tests.endurance.size import FULL, sized
from tests.support.desk import Desk

TICKS = sized(20_000, 1_000_000)
WORKERS = sized(1, 2)


def all_scenes():
    names = (found.name for found in pkgutil.walk_packages(game.scenes.__path__, "game.scenes."))
    return {
        kind
        for name in names
        for _, kind in inspect.getmembers(importlib.import_module(name), inspect.isclass)
        if issubclass(kind, Scene)
    }


def test_random_input_raises_nothing():
    seeds = [range(first, 2 * TICKS // ROUND, WORKERS) for first in range(WORKERS)]
    with ProcessPoolExecutor(WORKERS, get_context("spawn")) as pool:
        shares = list(pool.map(play_rounds, seeds, [TICKS / WORKERS] * WORKERS))
    reached = sum((share for share, _ in shares), Counter())
    missed = {kind for kind in all_scenes() if not any(issubclass(seen, kind) for seen in reached)}
    print(f"\n{reached.total():,} ticks in {len(reached)} scenes:")
    print(", ".join(f"{kind.__name__} {ticks:,}" for kind, ticks in reached.most_common()))
    assert [fault for _, faults in shares for fault in faults] == []
    assert missed == set() if FULL else len(missed) < len(reached)


def test_a_tile_taken_back_twice_in_one_frame_goes_once():
    with Desk() as desk:
        ask = Ask("tiles", [Answer("すし", right=True)], tiles=["す", "し"])
        desk.game.stack.push(Casting(desk.game, ask, print, print))
        desk.click("す")
        desk.engine.stack.top.ui.targets.focus = "Take back す"
        desk.key("BACKSPACE", True)
        desk.press("RETURN")
        assert "す" in desk.labels
